## Stat blocks

kind-creature = Criatura
kind-rule = Regra
movement-burrow = Escavação
trait-mundane-immunity = Imunidade: { $kind } não mágico
creature-type-aberration = Aberração
creature-type-beast = Fera
creature-type-celestial = Celestial
creature-type-construct = Constructo
creature-type-dragon = Dragão
creature-type-elemental = Elemental
creature-type-fey = Fada
creature-type-fiend = Corruptor
creature-type-giant = Gigante
creature-type-humanoid = Humanoide
creature-type-monstrosity = Monstruosidade
creature-type-ooze = Limo
creature-type-plant = Planta
creature-type-undead = Morto-vivo
creature-swarm = Enxame
creature-hovers = Paira
creature-challenge = ND { $challenge }
creature-experience = { $xp } XP
creature-figures = ND { $challenge } · CA { $ac } · { $points } PV
creature-save-halves = { $save }: { $damage }, ou metade
creature-save-avoids = { $save }: { $damage }, ou nada
creature-recharge = { $from ->
    [6] Recarga 6
   *[other] Recarga { $from }–6
    }
creature-per-day = { $times } por dia
creature-per-rest = 1 por descanso
creature-points = Custa { $points }
creature-regain = Recarregar
creature-save = Resist.
creature-legendary-hint = Três por rodada, uma de cada vez, ao fim do turno de outra criatura.
used-as-trait = Traços
used-as-action = Ações
used-as-reaction = Reações
used-as-legendary = Ações lendárias

## Shapechanging, such as Wild Shape

shape-choose = Escolher a forma
shape-back = Reverter
shape-change = Trocar de forma
shape-own = Você: { $now }/{ $max } PV
did-take-form = Nova forma

## Companions

companions-title = Companheiros
companions-add = Novo companheiro
companions-choose = Escolher a criatura
companions-up-to = até { $count }
companions-name = Dar um nome
companions-bond = O que é para você
companions-dismiss = Dispensar
bond-familiar = Familiar
bond-steed = Montaria
bond-summons = Conjurado
bond-hireling = Contratado
bond-pet = Mascote
did-add-companion = Novo companheiro
did-name-companion = Companheiro alterado
did-dismiss-companion = Companheiro dispensado
warning-vanishes = Desaparece: { $creature }.
refused-too-many-companions = A ficha comporta até 64 companheiros. Dispense algum primeiro.
creature-mundane-resistance = Resistência, se não mágico: { $kind }
creature-mundane-immunity = Imunidade, se não mágico: { $kind }
creature-abilities = Traços e ações
shape-own-max = Seus PV máximos
creature-hit-dice = Dados de vida: { $dice }
used-as-bonus-action = Ações bônus
