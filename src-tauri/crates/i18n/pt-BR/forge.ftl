## The list of homebrew

forge-title = Forja
forge-mark = Caseiro
forge-tale = O que falta nos nossos livros, você forja.
forge-yours = Suas criações
forge-empty = Nada ainda. O que você criar aparece no criador de heróis e nas listas de itens e magias.
forge-start-from = Começar de…
forge-from-nothing = Começar do zero
forge-from-this = Forjar a partir deste
forge-edit-this = Editar na Forja
forge-nameless = Sem nome
forge-draft = Rascunho
forge-drop-draft = Descartar o rascunho
forge-used-by = Com { $heroes }
forge-in-use = Em uso por { $heroes }. Quem já tem continua com tudo; a criação só deixa de ser oferecida, e pode ser restaurada.
forge-delete = Apagar
forge-delete-named = Apagar { $name }
forge-deleted = Apagou
forge-deleted-title = Apagadas
forge-restore = Restaurar
forge-forged = Forjou
kind-item = Item
kind-spell = Magia
kind-feat = Talento
kind-background = Antecedente
kind-race = Raça
kind-subclass = Subclasse
kind-class = Classe
kind-feature = Característica
kind-state = Efeito
kind-condition = Condição
kind-language = Idioma

## The homebrew form

forge-it = Forjar
forge-and-take = Forjar e pegar
forge-icon = Ícone
forge-icon-hint = Ex.: espada, fogo, anel
forge-on-hero = Em { $name }
forge-no-hero = Crie um herói para ver a prévia aqui.
forge-unfinished = A prévia aparece quando os campos estiverem completos.
form-facts = Detalhes
form-text = Descrição
form-features = Características
form-remove-feature = Remover esta característica
form-effect = Efeito
form-lasting = Enquanto dura
form-remove = Remover o efeito
form-pick = Escolha…
form-none = Não tem
form-optional = Opcional
form-deleted = Algo que foi apagado
form-category = Tipo
form-rarity = Raridade
form-weight = Peso
form-price = Preço (PO)
form-worn = Parte do corpo
form-anywhere = Qualquer lugar
form-holds = Comporta
form-weightless = O conteúdo não pesa
form-group = Categoria
form-use = Uso
form-properties = Propriedades
form-versatile = Com duas mãos
form-long-range = Máximo
form-strength = Força mínima
form-noisy = Desvantagem em Furtividade
form-level = Nível
form-school = Escola
form-classes = Classes
form-area = Área
form-size = Tamanho
form-material = Material
form-purse = Ouro inicial (PO)
form-parent = Sub-raça de
form-from-level = A partir de
form-from-start = Sempre
form-when = Quando
form-always = Sempre
form-target = Em quê
form-how = Como
form-amount = Valor
form-plus = Somar a { $field }
form-among = Entre
form-ability = Atributo
form-own-ability = O da classe
form-weapons-own = O da arma
form-regains = Quanto volta
form-all = Tudo
form-power = Poder
form-cost = Custa
form-spends = Usos gastos
form-consumes = O item é consumido
form-casts = Conjura a magia
form-roll = Ataque ou resistência
form-own-dc = Das magias
form-half = Quem resiste sofre metade do dano
form-temporary = PV temporários
form-grows = O dano cresce nos níveis 5, 11 e 17
form-per-slot = A mais por nível de espaço acima
how-add = Somar
how-base = Usar como base
how-at-least = No mínimo
how-at-most = No máximo
offer-skills = Perícias
offer-languages = Idiomas
offer-tools = Ferramentas
offer-scores = +1 em atributos
offer-feats = Talentos
access-known = Conhecida
access-prepared = Sempre preparada
access-book = No grimório
access-list = Na lista da classe
access-at-will = À vontade
access-ritual = Só como ritual
access-once-per-short-rest = 1 vez por descanso curto
access-once-per-long-rest = 1 vez por descanso longo
access-once-with-slot = 1 vez, com um espaço
worn-head = Cabeça
worn-neck = Pescoço
worn-shoulders = Ombros
worn-wrists = Pulsos
worn-hands = Mãos
worn-feet = Pés
weapon-melee = Corpo a corpo
weapon-ranged = À distância
stat-spell-mod = Conjuração

## Effects

preset-plus-one = +1 no ataque e no dano
preset-damage = Dano extra
preset-ac = Bônus na CA
preset-score = Atributo
preset-bonus = Outro bônus
preset-defence = Resistência ou imunidade
preset-pool = Cargas ou usos
preset-power = Poder com usos
preset-potion = Poção de cura
preset-sense = Sentido
preset-natural-armor = Armadura natural
preset-choice = Escolha do jogador
preset-note = Lembrete
target-speeds = Todos os deslocamentos
target-capacity = Carga, em libras
target-saves = Todos os testes de resistência
target-check = Testes de { $ability }
target-checks = Todos os testes de atributo
target-attack = Ataque
target-damage = Dano de arma
target-critical-range = Crítico a partir de
target-critical-dice = Dados a mais no crítico
target-spell-damage = Dano de magia
target-beam-damage = Dano de cada raio
target-spell-healing = Cura de magia
target-hit-die-healing = Cura por dado de vida

## Field errors

slip-missing = Falta preencher.
slip-too-long = Use até { $max } caracteres.
slip-too-many = Cabem até { $max }.
slip-out-of-range = Digite um número válido, de zero para cima.
slip-no-amount = Use números e dados, como 2 ou 1d6+1 (até 100 dados).
slip-dice-not-rolled = Esse valor não é rolado: use um número, sem dados.
slip-circular = Um atributo não pode depender de modificadores nem da proficiência.
slip-no-charges = Para gastar usos, acrescente o efeito “Cargas ou usos”.
slip-bad-reference = Isto aponta para algo que não existe mais, ou para si mesmo.
form-no-classes = Marque ao menos uma classe, ou ninguém poderá aprender nem preparar esta magia.
form-add-gear = Equipamento inicial
form-remove-item = Tirar do equipamento
form-gear-choice = À escolha do jogador: { $name }
form-count = Quantos

## Classes, features and creatures

form-joins = Aparece como opção de
form-joins-own = A escolha em que foi criada
form-switched = Só vale enquanto estiver ligada
form-switch-name = Golpe Poderoso
form-attack-with = Ataca com
form-attack-with-hint = Vale quando for melhor que o atributo de sempre.
preset-attack-with = Atacar com outro atributo
form-tone = Cor
form-first-ability = Atributo principal
form-second-ability = Segundo atributo
form-improvements = Níveis com aumento de atributo
form-casting = Conjuração
form-spell-list = Lista de magias
form-own-list = Só as que a Forja der a ela
form-prepares = Prepara magias, em vez de aprender
form-cantrips = Truques no início
progression-full = Completa
progression-half = Metade
progression-third = Um terço
progression-pact = De pacto
tone-azure = Azul
tone-bronze = Bronze
tone-coral = Coral
tone-gold = Ouro
tone-ivory = Marfim
tone-jade = Jade
tone-leaf = Folha
tone-orchid = Orquídea
tone-rose = Rosa
tone-steel = Aço
tone-teal = Turquesa
tone-violet = Violeta
form-creature-type = Tipo
form-challenge = Nível de desafio
form-creature-ability = Traço ou ação
form-used-as = Seção
form-limit = Limite
form-is-attack = É um ataque
form-reach = De perto
form-forces-save = Exige resistência de
form-save-halves = Sucesso dá metade
form-die = Dado
form-add = Adicionar…
form-other-speeds = Outros deslocamentos
form-save-damage = Dano na falha
form-ranged = De longe
form-add-switch = Interruptor
form-bonus = Bônus
forge-only-named = Inacabado
forge-finish = Completar na Forja
forge-to-finish = Falta completar
forge-templates = Modelos
forge-template = Modelo
forge-or-copy = Ou copie
form-more-options = Mais opções
form-duplicate = Duplicar
form-remove-key = Tirar: { $name }
form-from-scratch = Do zero
form-this-class = A desta criação
form-in-feet = Distâncias aqui são em pés: 5 pés são 1,5 m.
form-indirect = Só entra por outro efeito, como uma escolha ou um poder
form-more-cantrips = Níveis com mais um truque
form-known = Magias conhecidas, nível a nível
form-known-hint = Ex.: 2 3 3 4
form-no-rituals = Não conjura rituais
form-add-amount = Mais
slip-wrong-moment = Isso não pode acontecer nesse momento, ou não pode esperar por uma resposta.
slip-already-casts = Esta classe já conjura. Dê a ela magias, em vez de outra conjuração.
form-one-more = Mais um: { $name }
form-own-uses = Os usos desta criação ({ $number })
form-while-on = enquanto estiver ligado
form-full-deed = Fazer mais coisas ao conjurar
form-add-to = Acrescentar em “{ $name }”…
pack-count =
    { $kind ->
        [race] { $count ->
            [one] { $count } raça
           *[other] { $count } raças
        }
        [class] { $count ->
            [one] { $count } classe
           *[other] { $count } classes
        }
        [subclass] { $count ->
            [one] { $count } subclasse
           *[other] { $count } subclasses
        }
        [background] { $count ->
            [one] { $count } antecedente
           *[other] { $count } antecedentes
        }
        [feat] { $count ->
            [one] { $count } talento
           *[other] { $count } talentos
        }
        [spell] { $count ->
            [one] { $count } magia
           *[other] { $count } magias
        }
        [item] { $count ->
            [one] { $count } item
           *[other] { $count } itens
        }
        [language] { $count ->
            [one] { $count } idioma
           *[other] { $count } idiomas
        }
        [creature] { $count ->
            [one] { $count } criatura
           *[other] { $count } criaturas
        }
       *[feature] { $count ->
            [one] { $count } característica
           *[other] { $count } características
        }
    }
forge-packs = Pacotes
forge-pack-off = Desligado
forge-text-only = Regras só em texto
forge-pack-in-use = Oferecer nas listas e nas buscas
forge-pack-off-hint = Desligado, ele some das listas. Quem já usa algo dele continua usando.
forge-pack-show = Ver o conteúdo
forge-pack-export = Compartilhar como arquivo
forge-pack-remove = Remover o pacote
forge-pack-remove-title = Remover { $name }?
forge-pack-remove-hint = O que algum herói ou campanha usa continua funcionando. O resto é apagado, depois de um backup.
forge-pack-remove-verb = Remover
forge-pack-back = Voltar às suas criações
forge-gather = Juntar num pacote
forge-gather-name = Nome do pacote
forge-gather-hint = Todas as suas criações que estão fora de pacotes entram neste. Depois é só compartilhar com a mesa.
forge-paste = Colar um bloco de estatísticas
forge-paste-label = O bloco inteiro, em português ou em inglês
forge-paste-read = Ler a criatura
