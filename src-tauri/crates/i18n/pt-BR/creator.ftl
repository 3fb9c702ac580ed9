## Chapters

chapter-identity = Identidade
chapter-origin = Origem
chapter-path = Caminho
chapter-abilities = Atributos
chapter-skills = Perícias
chapter-gear = Equipamento
chapter-awakening = Despertar
creator-chapters = Capítulos
creator-chapter = Capítulo { $number } de { $count }
creator-leave = Sair

## The Identity, Origin and Path chapters

creator-name = Nome do herói
creator-name-hint = Como vão chamar você?
creator-nameless = Sem nome
creator-race = Raça
creator-race-ask = De onde você vem?
creator-race-tale = Escolha o seu povo.
creator-all-abilities = { $bonus } em tudo
creator-size = Tamanho
creator-class = Classe
creator-class-ask = Como você luta?
creator-class-tale = Escolha o seu caminho.
creator-hit-die = Dado de vida
creator-hit-die-of = d{ $sides } de vida
creator-saves = Resistências

## Abilities, skills and gear

creator-array-hint = Cada número vale para um atributo. Toque em outro para trocar os dois de lugar.
creator-suggest = Usar a sugestão da classe
creator-suggested = Sugestão
creator-increase = { $bonus } de bônus
creator-picked = { $picked } de { $count }
creator-change = Trocar
creator-needs-class = Escolha primeiro o seu caminho.

## The summary, and finishing the hero

creator-summary = Resumo
creator-so-far = Sua lenda até aqui
creator-open = Ainda falta
creator-forge = Forjar herói

## Name, gender, portrait and personality

creator-more-names = Outros nomes
creator-gender = Gênero gramatical
gender-masculine = Masculino
gender-feminine = Feminino
creator-portrait = Retrato
creator-sigil = Brasão
creator-background = Antecedente
creator-background-hint = O que você fazia antes
creator-ours = Criação da Taverna.
creator-alignment = Tendência
creator-personality = Personalidade
creator-optional = Opcional
creator-idea = Dar uma ideia
facet-traits = Jeito de ser
facet-ideals = Ideais
facet-bonds = Vínculos
facet-flaws = Defeitos
creator-subrace = Sub-raça
creator-replacing = Qual classe trocar

## Ability scores

creator-method = Como definir os atributos
method-array = Padrão
method-point-buy = Pontos
method-rolled = 4d6
method-typed = Digitar
creator-points-hint = Cada atributo vai de 8 a 15. Cada passo custa 1 ponto, e 2 depois do 13.
creator-points-left = de { $all } pontos
creator-dice-hint = Role 4d6 seis vezes, sem contar o menor dado, e distribua os totais.
creator-typed-hint = Digite os valores antes dos bônus de raça, de 1 a 30.
creator-roll = Rolar os dados
creator-roll-again = Rolar de novo
creator-as-suggested = Distribuídos como convém à sua classe.

## Choices

creator-choose = Escolher
creator-or-feat = Ou um talento…
creator-prepared = Magias preparadas
creator-lost = Ficou de fora.
creator-your-skills = Suas perícias
creator-your-tools = Suas ferramentas
creator-your-languages = Seus idiomas
creator-doubled = veio em dobro ({ $sources }). Em troca, você escolhe outra.

## Gear and the shop

creator-gear-given = Equipamento inicial
creator-gear-bought = Ouro e loja
creator-gear-elsewhere = O que o herói carrega fica no inventário, e não muda aqui.
creator-worn = Acorda equipado com
shop-gold = Ouro inicial
shop-average = Média
shop-typed = Peças de ouro
shop-left = Resta
shop-overspent = As compras passam do seu ouro. Devolva alguma coisa.
shop-open = Abrir a loja
shop-title = Loja
shop-shelves = Prateleiras
shop-untrained = Sem proficiência
gain-fixed = Fixo: { $value }
gain-rolled = Rolar
gain-typed = Digitar
gain-use = Usar

## Random choices ("Choose for me")

whims-title = Escolher por mim
whims-short = Por mim
whims-all = Escolher tudo por mim
whims-hint = O que você digitou fica. Dá para mudar tudo depois.
whims-chapter = Só { $chapter }
whims-rest = Tudo o que falta
whims-restart = Recomeçar do zero
whims-done = Feito. Mude o que quiser.

## What a draft is still missing

lack-name = Falta o nome
lack-background = Falta o antecedente
lack-race = Escolha a raça
lack-class = Escolha a classe
lack-dice = Falta rolar
lack-gold = Falta ouro
lack-choice = Falta escolher

## The review

creator-review = Suas escolhas
creator-starting-level = Nível inicial
creator-levels = Níveis
creator-levels-hint = Toque em um nível para mudar a classe ou os pontos de vida dele. O que ele pede já vem sugerido nos capítulos.
creator-save = Salvar mudanças
creator-discard = Descartar as mudanças
creator-leave-title = Salvar as mudanças?
creator-leave-hint = Um rascunho não muda o herói, e espera por você na próxima edição.
creator-keep-draft = Guardar rascunho
creator-replace-title = Substituir o rascunho?
creator-replace-hint = Você já começou outro herói. Ele dá lugar ao da ficha rápida.
creator-replace = Substituir
waste-points = { $count ->
    [one] Sobrou 1 ponto para gastar em atributos.
   *[other] Sobraram { $count } pontos para gastar em atributos.
}
waste-increase = { $ability } já está no limite, e um aumento se perde.
reveal-woke = Uma lenda desperta
reveal-play = Para a mesa
creator-any-skills = Perícias à escolha
ruleset-2014 = Regras de 2014
ruleset-2024 = Regras de 2024
ruleset-book = Livro de { $year }
ruleset-question = A sua mesa usa o livro de 2024 ou o de 2014?
creator-older = Mostrar as opções de 2014
convert-title = Converter para 2024
convert-hint = Faz uma cópia descansada, com o equipamento e o diário. A ficha original continua como está.
convert-make = Fazer a cópia
convert-open = Fica para você escolher
convert-left = Não passa para a cópia
convert-changes = O que muda
convert-no-changes = Nenhum número muda.
