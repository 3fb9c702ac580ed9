## The report of an import

report-title-warnings = Confira antes de salvar
report-title-differences = Números diferentes
report-title-open = O arquivo não diz
report-title-left-out = Ficou de fora
report-title-homebrew = Vira criação caseira
report-title-notes = Bom saber
report-title-matched = Reconhecido


report-list =
    { $kind ->
        [race] Raça
        [class] { $count ->
            [one] Classe
           *[other] Classes
        }
        [subclass] { $count ->
            [one] Subclasse
           *[other] Subclasses
        }
        [background] Antecedente
        [feat] Talentos
        [feature] Características
        [language] Idiomas
        [spell] Magias
        [condition] Condições
       *[item] Itens
    }: { $names }
report-renamed = { $theirs } → { $ours }
report-covered = Já faz parte da ficha: { $names }
report-difference = { $figure }: { $theirs } no arquivo, { $ours } na Taverna

report-no-place = { $name }: a Taverna não tem lugar para isso.
report-none-left = { $name }: a quantidade é zero.
report-over-the-limit = { $name }: passa do limite do que dá para importar.
report-unreadable = { $name }: não deu para ler.
report-more-left-out =
    { $count ->
        [one] Mais uma coisa ficou de fora.
       *[other] Mais { $count } coisas ficaram de fora.
    }

report-scores-as-shown = O dnd-companion não soma os bônus de raça, e o arquivo não diz se você os digitou. Seus atributos ficam como apareciam lá. Se os bônus estiverem faltando, aumente os valores depois.
report-origin-bonuses = Os bônus de atributo do antecedente já estão somados nos valores.
report-increases-guessed = O arquivo não diz para onde foi cada aumento de atributo, então eles ficaram nos valores mais altos. Os totais são os do arquivo.
report-rolls-spread = O arquivo traz { $total } pontos de vida máximos, mas não a rolagem de cada nível. As rolagens foram preenchidas para chegar lá. Com os valores fixos, seriam { $fixed }.
report-prepared-guessed = O arquivo não diz quais magias estão preparadas. As da lista foram preparadas, até o limite.
report-no-race = O arquivo não traz uma raça.
report-no-background = O arquivo não traz um antecedente.
report-bare-class = { $name } não está no SRD. Ficam as características do arquivo, e os próximos níveis não trazem outras.
report-text-only = { $name } veio só como texto, sem os efeitos.
report-written-down = Sem equivalente, ficou anotado em “Outros traços”: { $names }
report-moved = { $name }: o texto era longo demais. Ele está inteiro no Diário.
report-cut = { $name }: o texto era longo demais, e o final foi cortado.
report-adjusted = { $name }: o valor do arquivo não serve, e virou { $to }.
report-picture-elsewhere = O retrato não vem dentro do arquivo. Você pode adicioná-lo depois.

## What an import writes into the hero

report-unnamed = Sem nome
report-other-traits = Outros traços
report-page-biography = Biografia
report-page-appearance = Aparência
report-page-session = Sessão { $number }
report-page-part = { $title } ({ $number })
report-detail-age = Idade: { $text }
report-detail-height = Altura: { $text }
report-detail-weight = Peso: { $text }
report-detail-eyes = Olhos: { $text }
report-detail-hair = Cabelo: { $text }
report-detail-skin = Pele: { $text }
report-detail-gender = Gênero: { $text }
report-detail-faith = Fé: { $text }
report-name = Nome
report-level = Nível
report-experience = Experiência
report-coins = Moedas
report-portrait = Retrato
report-from =
    { $app ->
        [dnd-beyond] Esta ficha veio do D&D Beyond.
        [dnd-companion] Esta ficha veio do dnd-companion.
        [paper] Esta ficha veio do papel.
        [five-tools] Este pacote veio no formato do 5etools. O que o arquivo só descreve em texto fica marcado na Forja.
        [stat-block] Esta criatura foi lida de um bloco de estatísticas. Confira-a na Forja.
       *[foundry] Esta ficha veio do Foundry VTT.
    }
report-adjustment =
    { $app ->
        [dnd-beyond] Ficha do D&D Beyond
        [dnd-companion] Ficha do dnd-companion
       *[foundry] Ficha do Foundry
    }
report-differences-hint = As regras dão outro valor. Vale o seu, com um ajuste, a não ser que você prefira o da Taverna.
report-theirs = Meu: { $value }
report-ours = Taverna: { $value }
report-needs-another = { $name }: depende de algo que não está no arquivo nem no SRD.
report-repeated = { $name }: aparece duas vezes, e ficou a primeira.
report-not-prepared = Não couberam entre as preparadas: { $names }
report-always-prepared = Passam do limite de preparadas, então ficaram como magias da subclasse: { $names }
report-casting-guessed = A ficha tem magias, então { $name } ganhou conjuração. Confira o tipo e o atributo.
report-pick-guessed = O arquivo combina com mais de uma opção. A Taverna escolheu { $name }; dá para trocar ao editar o herói.
report-stowed = { $name } foi para a mochila: não dá para usar junto com o resto.
report-other-rules = { $name } é da outra edição, e as classes de um herói seguem todas a mesma. Vale a da primeira classe.
report-still-differs = Nenhum ajuste resolve esta diferença. { $difference }
report-newer-version = O arquivo é da versão { $version } do dnd5e, mais nova que as que esta Taverna conhece. Confira os números.
report-no-class = A ficha ainda não tem classe. Ela vem assim, e você completa depois.
report-weapon-traits = Bônus das armas
report-casting-traits = Bônus de conjuração
report-extra-maximum = PV máximos { $amount }
report-extra-maximum-text = Uma mudança passageira, que veio com a ficha. Dura 8 horas, ou até você desligá-la.
report-unidentified = Item não identificado
report-custom-entry = Entrada personalizada
report-page-allies = Aliados e organizações
report-page-enemies = Inimigos
report-page-possessions = Posses e tesouros
report-page-notes = Anotações
report-page-other-fields = Mais da ficha em PDF
report-spell-heading =
    { $level ->
        [0] Truques:
       *[other] { $level }º nível:
    }
report-unnamed-pack = Pacote sem nome
report-choice =
    { $kind ->
        [skills] Perícias
        [languages] Idiomas
        [scores] Aumento de atributo
       *[tools] Proficiências
    }
report-choice-of = { $weights } à escolha
report-choice-gear = Equipamento inicial
