## Abilities

ability-str = Força
ability-dex = Destreza
ability-con = Constituição
ability-int = Inteligência
ability-wis = Sabedoria
ability-cha = Carisma
ability-short-str = FOR
ability-short-dex = DES
ability-short-con = CON
ability-short-int = INT
ability-short-wis = SAB
ability-short-cha = CAR
ability-purpose-str = Golpes e carga
ability-purpose-dex = Esquiva e pontaria
ability-purpose-con = Pontos de vida
ability-purpose-int = Saber e dedução
ability-purpose-wis = Percepção e instinto
ability-purpose-cha = Lábia e presença

## Skills

skill-acrobatics = Acrobacia
skill-animal-handling = Adestrar Animais
skill-arcana = Arcanismo
skill-athletics = Atletismo
skill-deception = Enganação
skill-history = História
skill-insight = Intuição
skill-intimidation = Intimidação
skill-investigation = Investigação
skill-medicine = Medicina
skill-nature = Natureza
skill-perception = Percepção
skill-performance = Atuação
skill-persuasion = Persuasão
skill-religion = Religião
skill-sleight-of-hand = Prestidigitação
skill-stealth = Furtividade
skill-survival = Sobrevivência
rank-half = Meia proficiência
rank-half-up = Meia proficiência
rank-proficient = Proficiência
rank-expert = Especialização
edge-advantage = Vantagem
edge-disadvantage = Desvantagem
edge-failure = Falha automática

## Damage

damage-acid = Ácido
damage-bludgeoning = Concussão
damage-cold = Frio
damage-fire = Fogo
damage-force = Energia
damage-lightning = Elétrico
damage-necrotic = Necrótico
damage-piercing = Perfurante
damage-poison = Veneno
damage-psychic = Psíquico
damage-radiant = Radiante
damage-slashing = Cortante
damage-thunder = Trovejante
trait-resistance = Resistência: { $kind }
trait-mundane-resistance = Resistência: { $kind } não mágico
trait-immunity = Imunidade: { $kind }
trait-vulnerability = Vulnerabilidade: { $kind }

## Senses, sizes and units

sense-blindsight = Percepção às cegas
sense-darkvision = Visão no escuro
sense-tremorsense = Sentido sísmico
sense-truesight = Visão verdadeira
movement-climb = Escalada
movement-fly = Voo
movement-swim = Natação
size-tiny = Miúdo
size-small = Pequeno
size-medium = Médio
size-large = Grande
size-huge = Enorme
size-gargantuan = Imenso
unit-metres = m
unit-feet = pés
unit-kilos = kg
unit-pounds = lb

## Gear

armor-light = Armaduras leves
armor-medium = Armaduras médias
armor-heavy = Armaduras pesadas
armor-shield = Escudos
weapons-simple = Armas simples
weapons-martial = Armas marciais
property-ammunition = Munição
property-finesse = Acuidade
property-heavy = Pesada
property-light = Leve
property-loading = Recarga
property-reach = Alcance
property-special = Especial
property-thrown = Arremesso
property-two-handed = Duas mãos
gist-light = CA { $ac } + DES
gist-medium = CA { $ac } + DES (até +2)
gist-flat = CA { $ac }
gist-strength = Pede Força { $strength }
gist-noisy = Atrapalha a Furtividade
place-equipped = Equipado
place-backpack = Mochila
place-chest = Baú

## Powers

cost-action = Ação
cost-bonus-action = Ação bônus
cost-reaction = Reação
cost-free = Sem ação
cost-on-hit = Ao acertar
cost-longer = Mais de um turno
recovery-short-rest = Descanso curto
recovery-long-rest = Descanso longo
recovery-turn = A cada turno
recovery-dawn = Ao amanhecer
recovery-never = Não volta
blocked-no-uses-left = Não resta nenhum uso.
blocked-already-on = Já está em efeito.

## Alignments

alignment-lawful-good = Leal e { $gender ->
        [feminine] Boa
       *[masculine] Bom
    }
alignment-neutral-good = { $gender ->
        [feminine] Neutra e Boa
       *[masculine] Neutro e Bom
    }
alignment-chaotic-good = { $gender ->
        [feminine] Caótica e Boa
       *[masculine] Caótico e Bom
    }
alignment-lawful-neutral = Leal e { $gender ->
        [feminine] Neutra
       *[masculine] Neutro
    }
alignment-neutral = { $gender ->
        [feminine] Neutra
       *[masculine] Neutro
    }
alignment-chaotic-neutral = { $gender ->
        [feminine] Caótica e Neutra
       *[masculine] Caótico e Neutro
    }
alignment-lawful-evil = Leal e { $gender ->
        [feminine] Má
       *[masculine] Mau
    }
alignment-neutral-evil = { $gender ->
        [feminine] Neutra e Má
       *[masculine] Neutro e Mau
    }
alignment-chaotic-evil = { $gender ->
        [feminine] Caótica e Má
       *[masculine] Caótico e Mau
    }

## Spells

spell-level =
    { $level ->
        [0] Truque
       *[other] { $level }º nível
    }
spell-level-short = { $level }º
spell-levels = Nível da magia
spell-concentration = Concentração
spell-ritual = Ritual
school-abjuration = Abjuração
school-conjuration = Conjuração
school-divination = Adivinhação
school-enchantment = Encantamento
school-evocation = Evocação
school-illusion = Ilusão
school-necromancy = Necromancia
school-transmutation = Transmutação

## Coins, and kinds of item

coins-gold = { $count } PO
coins-silver = { $count } PP
coins-copper = { $count } PC
category-weapon = Armas
category-armor = Armaduras
category-ammunition = Munição
category-gear = Aventura
category-pack = Pacotes
category-arcane-focus = Focos arcanos
category-druidic-focus = Focos druídicos
category-holy-symbol = Símbolos sagrados
category-artisan-tools = Ofícios
category-instrument = Instrumentos
category-gaming-set = Jogos
category-tools = Ferramentas
category-mount = Montarias
category-tack = Arreios
category-vehicle = Veículos
category-potion = Poções
category-ring = Anéis
category-rod = Bastões
category-scroll = Pergaminhos
category-staff = Cajados
category-wand = Varinhas
category-wondrous = Itens maravilhosos
cost-on-miss = Ao errar
