## The report of an import

report-title-warnings = Confira antes de salvar
report-title-differences = Números que mudam (valem os da Taverna)
report-title-open = Falta escolher (o arquivo não diz)
report-title-left-out = Ficou de fora
report-title-homebrew = Sem equivalente: vira criação caseira
report-title-notes = Bom saber
report-title-matched = Reconhecido

report-from-foundry = Esta ficha veio do Foundry VTT.
report-from-dnd-companion = Esta ficha veio do dnd-companion.
report-rules-2014 = Nada nela indica as regras de 2024.
report-rules-2024 = Esta ficha foi feita com as regras de 2024, ao menos em parte. A Taverna segue as de 2014, então características e magias de mesmo nome podem funcionar de outro jeito.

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

report-no-place = { $name }: a ficha não tem lugar para isso.
report-none-left = { $name }: a quantidade é zero.
report-over-the-limit = { $name }: passa do limite do que um herói pode trazer.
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
