## What the rules do not allow

refused-dead = O herói está morto. Só voltando à vida.
refused-not-dead = O herói não está morto.
refused-not-dying = O herói não está morrendo.
refused-still-dying = O herói está morrendo, e precisa se estabilizar antes.
refused-no-save-due = Nenhum dano pediu teste de concentração.
refused-no-slot = Não resta um espaço de magia desse nível.
refused-slot-too-low = Esse espaço é de nível menor que o da magia.
refused-not-that-way = Você não pode conjurar essa magia desse jeito.
refused-no-spell-inside = Este item não traz nenhuma magia.
refused-immune = O herói é imune a essa condição.
refused-no-weapon = Isso pede uma arma adequada na mão.
refused-no-hit-dice = Não resta nenhum dado de vida desse tipo.
refused-nothing-to-recover = Não há espaço gasto que possa ser recuperado assim.
refused-too-many-slots = Esses espaços passam do que dá para recuperar.
refused-fourth-attunement = Só dá para manter sintonia com três itens.
refused-same-attunement = Você já tem sintonia com um item igual.
refused-not-a-container = Não dá para guardar nada nesse item.
refused-inside-itself = Nada cabe dentro de si mesmo.
refused-nested-too-deep = Só cabem 8 recipientes, um dentro do outro.
refused-not-enough-coins = Faltam moedas.
refused-too-many-coins = O limite é de 999.999.999 moedas de cada tipo.
refused-highest-level = O nível 20 é o último.
refused-lowest-level = O nível 1 é o primeiro.
refused-choice-full = Não cabe mais nenhuma. Desmarque uma para trocar.
refused-kept-pick = Essa escolha é de um nível anterior. Para mudá-la, edite o herói.
refused-no-points = Faltam pontos. Baixe outro atributo primeiro.
refused-nameless = Dê um nome a ele.
refused-too-many-kept = Só cabem 99. Apague algum primeiro.

## Dice that cannot be rolled

dice-empty = Digite os dados, como 2d6+3.
dice-unreadable = Não entendi esses dados. Tente algo como d20, 2d6+3 ou 4d6kh3.
dice-too-long = Uma rolagem pode ter até 200 caracteres.
dice-too-many-dice = Uma rolagem pode ter até 1.000 dados.
dice-too-many-sides = Um dado pode ter até 1.000 lados.
dice-number-too-large = Um número pode ir até 1.000.000.
dice-keeps-too-many = Não dá para manter ou descartar mais dados do que os rolados.
refused-too-many-high-spells = Seus níveis não dão mais magias tão altas. Desmarque uma delas para trocar.
refused-not-alike = Só dá para juntar itens iguais, sem cargas nem sintonia.
refused-too-many-stacks = O inventário chegou ao limite de 2.000 pilhas.
refused-no-price = Este item não tem preço de tabela. Digite o valor combinado.
refused-forge-full = A Forja chegou ao limite de 2.000 criações.
refused-narrow-filter = Esses filtros deixam menos de cinco perguntas. Amplie-os nas Configurações.
refused-bad-filter = O Open Trivia DB recusou esses filtros. Escolha outros nas Configurações.
refused-no-categories = Sem sinal para buscar as categorias.
refused-no-player = Preencha o nome e o e-mail.
refused-journal-full = O diário chegou ao limite de 5.000 páginas.
refused-too-many-relations = Uma página pode ter até 100 relações.
refused-no-such-day = Essa data não existe. Escreva como 25/12/2026, 25 de dezembro ou ontem.
refused-loot-taken = Isso já foi para o inventário.
