## The Spells tab

magic-none-title = Nenhuma magia
magic-none-text = Este herói resolve as coisas de outro jeito. Magias de classe, raça ou item aparecem aqui.
magic-dc = CD das magias
magic-attack = Ataque mágico
magic-attack-short = Ataque
magic-prepared = Preparadas
magic-level-title =
    { $level ->
        [0] Truques
       *[other] { $level }º nível
    }
magic-book = Grimório e rituais
magic-unprepared = Não preparadas
magic-from-items = De itens e poderes
magic-at-will = À vontade
magic-concentration-short = Conc.

## Casting

magic-cast = Conjurar
magic-slot = Espaço de magia
magic-slot-level = { $level }º nível
magic-slots-left =
    { $count ->
        [one] resta 1
       *[other] restam { $count }
    }
magic-pact = Pacto
magic-own-use = Sem espaço
magic-no-slot = Não resta espaço para esta magia.
magic-mode = Forma da magia
magic-shapers = Metamágica
focus-title = Concentração: CD { $dc }
focus-waive = Passei no teste
focus-hint = Ao sofrer dano, você faz este teste para manter a magia.

## Preparing

magic-prepare = Preparar
magic-copy = Copiar
magic-copy-title = Copiar para o grimório
magic-copy-hint = Toque para copiar ou tirar
magic-filters = Filtros
magic-filter-on = Marcadas

## A spell's facts

spell-time = Conjuração
spell-range = Alcance
spell-duration = Duração
spell-components = Componentes
spell-special = Especial
range-self = Pessoal
range-touch = Toque
range-sight = Até onde vê
range-unlimited = Ilimitado
range-kilometres = { $count } km
range-miles = { $count } mi
shape-cone = cone de
shape-cube = cubo de
shape-cylinder = cilindro de
shape-line = linha de
shape-sphere = raio de
duration-instant = Instantânea
duration-rounds =
    { $count ->
        [one] 1 rodada
       *[other] { $count } rodadas
    }
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] 1 dia
       *[other] { $count } dias
    }
duration-until-dispelled = Até ser dissipada
