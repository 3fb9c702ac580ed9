## Header and tabs

sheet-switch = Trocar de herói
sheet-tabs = Abas da ficha
tab-sheet = Ficha
tab-combat = Combate
tab-inventory = Inventário

## Explanations

explain-label = De onde vem
explain-roll = Rolar
explain-cancelled = Vantagem e desvantagem se anulam.

## The Sheet tab

sheet-saves = Testes de resistência
sheet-features = Características
sheet-traits = Sentidos e movimento
sheet-proficiencies = Proficiências
sheet-languages = Idiomas
sheet-roll = Rolar { $test }: { $bonus }

## The Combat tab

life-damage = Dano
life-heal = Cura
life-take-damage = Sofrer dano
life-take-healing = Receber cura
life-amount = Quantos pontos
life-erase = Apagar
life-kind = Tipo de dano
life-stable = Estável
life-dead = Morto
life-revive = Voltar à vida
life-successes = Sucessos: { $count }
life-failures = Falhas: { $count }
combat-attacks = Ataques
combat-resources = Recursos
combat-rolls = Últimas rolagens
combat-no-rolls = Os dados ainda não rolaram. Toque em um bônus.
resource-left = { $left } de { $max }
resource-use = Usar
resource-regain = Recuperar um uso
state-end = Encerrar

## Rolls

roll-attack = Jogada de ataque
roll-damage = Dano
roll-critical-damage = Dano crítico
roll-healing = Cura
roll-check = Teste de atributo
roll-save = Teste de resistência
roll-skill = Teste de perícia
roll-tool = Teste de ferramenta
roll-concentration = Teste de concentração
roll-recharge = Recarga
roll-other = Rolagem
roll-critical = Acerto crítico
roll-critical-tale = Em cheio: role os dados de dano em dobro.
roll-fumble = Errou feio
roll-fumble-tale = 1 natural: o ataque erra, seja qual for o total.
roll-total = Total
roll-die = d{ $sides }: { $face }
roll-die-dropped = d{ $sides }: { $face }, descartado
roll-for-damage = Rolar dano
roll-done = Continuar

## The Inventory tab

inventory-items =
    { $count ->
        [0] Vazio
        [one] 1 item
       *[other] { $count } itens
    }
inventory-unweighed = fora da carga
inventory-hint = Segure um item para arrastá-lo, ou toque para abri-lo.
inventory-moving = Mover { $item }
inventory-on-move =
    { $to ->
        [equipped] Ao equipar
        [backpack] Ao pôr na mochila
       *[chest] Ao guardar no baú
    }
preview-nothing = Nenhum número muda.
preview-more = e mais { $count }

## History

history-title = Histórico
history-empty = Nada aconteceu ainda. Tudo o que mudar na ficha aparece aqui, e pode ser desfeito.
history-undo = Desfazer
history-redo = Refazer
history-undone = Desfeito
history-nothing-regained = Descanso feito. Não havia nada a recuperar.
history-nothing-changed = Nada mudou.
cancel = Cancelar
draft-kept = Rascunho guardado.
draft-kept-hint = Você continua de onde parou.
draft-discard = Descartar
draft-discard-title = Descartar as mudanças?
step-life = PV { $before } → { $after }
step-damaged = { $amount } de dano
step-damaged-by = { $amount } de dano ({ $kind })
step-healed = { $amount } de cura
step-moved =
    { $to ->
        [equipped] em uso
        [backpack] na mochila
       *[chest] no baú
    }
step-replaced = no lugar de { $other }
step-used = usou
step-switched-off = acabou
step-regained = um uso de volta
tab-table = Dados
tab-spells = Magias
tab-rest = Descanso
