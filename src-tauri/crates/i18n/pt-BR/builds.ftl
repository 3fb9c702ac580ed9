## Grants and optional rules

grant-title = Conceder
grant-open = Conceder algo
grant-given = Concedidos e ajustes
grant-hint = O que o mestre der, fora das regras, entra por aqui.
grant-training = Proficiência ou idioma
grant-written = Texto livre
grant-revoke = Retirar { $name }
grant-expertise = Especialização: { $name }
did-grant = Concedido
did-revoke = Retirado
refused-already-had = O herói já tem isso.
optional-title = Regras opcionais
optional-variant-encumbrance = Sobrecarga variante
optional-milestones = Níveis por marcos
optional-first-level-feat = Um talento no nível 1
optional-free-increases = Aumentos da raça em qualquer atributo

## Making a homebrew option during a choice

invent-open = Criar o meu…
invent-hint = Basta o nome. Os detalhes ficam para depois, na Forja.
invent-it = Criar e escolher

## Copying a paper sheet

paper-title = Já tenho uma ficha
paper-tale = Copie os números como estão no papel. O que faltar fica esperando na ficha, sem travar nada.
paper-adjustment = Ficha de papel
paper-who = Quem é
paper-levels = Níveis
paper-add-class = Outra classe
paper-remove-class = Remover esta classe
paper-own-name = Nome, como no papel
paper-scores = Atributos finais
paper-scores-hint = Já com os aumentos de raça e de nível: eles não serão somados de novo.
paper-figures = Números do papel
paper-figures-hint = Em branco, valem as regras. Se diferirem, a diferença vira um ajuste com nome.
paper-skills-hint = Um toque para proficiência, dois para especialização.
paper-lists = Listas
paper-lists-hint = Digite ou cole, um nome por linha, em português ou em inglês.
paper-items = Itens
paper-items-example = Cota de malha
    Espada longa +1
    2 poções de cura
paper-spells = Magias
paper-spells-example = Luz
    Curar Ferimentos
paper-features = Características, estilos e invocações
paper-features-example = Duelismo
    Imobilizador
paper-proficiencies = Idiomas, ferramentas e outras proficiências
paper-proficiencies-example = Élfico
    Ferramentas de ladrão
paper-unfinished = Com nome, raça, classe e atributos, o herói aparece aqui.
paper-difference = { $figure }: { $theirs } no papel, { $ours } pelas regras
paper-adjustments = Viram ajustes
paper-unknown = Não reconhecidos: vão para a Forja, só com o nome
paper-waiting = Escolhas que ficam esperando
paper-save = Levar para a mesa
paper-clear = Limpar a página
paper-clear-title = Limpar a página?
paper-clear-hint = Tudo o que você digitou nela será apagado.
paper-clear-verb = Limpar
slip-repeated = Já está na lista.
paper-gender = Tratamento

## Changing a roll

amendment-reroll = rolar de novo
amendment-add = somar à rolagem
amendment-succeed = virar o jogo
verdict-critical = Crítico
verdict-fumble = Falha crítica
verdict-hit = Acertou
verdict-passed = Passou
verdict-failed = Falhou
amendment-reroll-with-advantage = rolar de novo, com vantagem
amendment-reroll-one = rolar um dado de novo
amendment-twenty = o d20 vira 20
paper-feats = Talentos
paper-feats-example = Agarrador
paper-always-prepared = Magias sempre preparadas (domínio, juramento…)
paper-always-prepared-example = Bênção
paper-casting = Conjura magias?
paper-casting-unknown = Deduzir das magias
paper-casting-no-spells = Não conjura
paper-casting-third = Pouco: espaços desde o 3º nível
paper-casting-half = Como um paladino
paper-casting-full = Como um mago ou clérigo
paper-casting-pact = Como um bruxo
paper-casting-ability = Atributo de conjuração
paper-casting-best = O melhor dos mentais
paper-questions = Para conferir
paper-spell-level = Nível de { $name }
paper-near-miss = “{ $written }”: você quis dizer { $name }?
paper-correct = Corrigir
paper-declined = { $figure }: vale o das regras
paper-use-rules = Usar o das regras
paper-use-paper = Usar o do papel
