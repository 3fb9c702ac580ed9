## Undo

step-taken-back = Revertido
move-damage = Dano
move-heal = Cura
move-condition = Condição
move-end-condition = Fim de condição
move-experience = XP
move-coins = Moedas
move-item = Item
move-inspiration = Inspiração
move-rest = Descanso
move-stabilize = Estabilização
move-ask = Pedido de teste
move-settle = Resultado do teste
move-act = Ação
move-discard = Descarte
move-death-save = Teste contra a morte
move-add = Entrada
move-remove = Saída
move-edit = Ajuste
move-reorder = Mudança de ordem
move-start = Início da luta
move-next = Passagem de turno
move-end = Fim da luta
move-and-more = { $names } e mais { $count }
move-undo = Desfazer: { $what }
move-redo = Refazer: { $what }
turn-back-title = Voltar um turno?
turn-back-hint = Isto desfaz: { $moves }. Dá para refazer depois.

## The chronicle

backstage-session = Sessão
session-numbered = Sessão { $number }
chronicle-fight = { $rounds ->
    [one] Luta contra { $foes }, em 1 rodada.
   *[other] Luta contra { $foes }, em { $rounds } rodadas.
    }
chronicle-experience = { $xp } XP para { $to }.
chronicle-experience-each = { $xp } XP para cada um: { $to }.
chronicle-found = O grupo encontrou { $what }.
chronicle-given = { $what } para { $to }.
chronicle-given-each = { $what } para cada um: { $to }.

## The party

health-sharing-nothing = Nada
health-sharing-roughly = Por alto
health-sharing-exactly = Os PV
health-unhurt = Sem ferimentos
health-hurt = Com arranhões
health-bloodied = Sangrando
health-near-death = Por um fio
health-down = No chão
turn-moment-start = No início do turno
turn-moment-end = No fim do turno
party-title = Grupo
health-heading = Saúde
health-title = O que cada um vê da saúde dos outros
whisper-title = Sussurros
whisper-from = { $name } sussurra:
whisper-from-master = Quem mestra sussurra:
whisper-to = Só para { $name }
whisper-to-master = Só para quem mestra
whisper-send = Enviar
whisper-reply = Responder
stash-title = Tesouro do grupo
stash-hint = Arraste um item para cá, e qualquer um do grupo pode pegá-lo.
stash-no-coins = Sem moedas
stash-move-coins = Pôr ou tirar
stash-give = Entregar
stash-remove = Tirar do tesouro
stash-put = Guardar
stash-take = Pegar
stash-take-one = Pegar 1
stash-take-all = Tudo
stash-drop = Vai para o tesouro do grupo
stash-take-drop = Pegar para a mochila
stash-pass-hint = O item sai da ficha, e qualquer um do grupo pode pegá-lo.
split-open = Dividir
split-among = Dividir entre
split-coins = Dividir as moedas
split-evenly = { $each } para cada um, sem sobra.
split-with-remainder = { $each } para cada um. Sobra: { $left }.
split-too-little = Não dá nem uma moeda para cada um.
treasure-title = Tesouro
treasure-example = 150 PO, 2 gemas de 50 PO, poção de cura
treasure-stash = Dar ao grupo
treasure-stash-all = Dar tudo ao grupo
treasure-stashed = Com o grupo

## A fight

console-panes = Painéis
stage-title = Em cena
stage-empty = Ninguém em cena
stage-empty-hint = A ficha da criatura da vez aparece aqui, com as ações primeiro.
stage-next = a seguir
stage-adjust = Ajustar
stage-attack = Atacar
stage-used = Já usada
aim-title = { $attack }: em quem?
aim-cancel = Desistir do ataque
waiting-title = À sua espera
strike-hits = acerta a CA { $ac }
strike-critical = crítico na CA { $ac }
strike-misses = erra a CA { $ac }
strike-missed = Errou
strike-anyway = Aplicar assim mesmo
strike-apply = Aplicar { $amount }
strike-ask = Pedir o teste
strike-half = Metade
strike-targets = Alvos
strike-discard = Descartar
strike-save = { $ability } CD { $dc }
strike-save-or = { $save } ou { $effect }
strike-save-half = { $effect }; { $save } reduz à metade
call-group-passes = O grupo passa
call-group-fails = O grupo falha
call-tally = Sucessos: { $passed } de { $count }
call-missing = { $count ->
    [one] Falta 1
   *[other] Faltam { $count }
    }
call-waiting = falta rolar
call-settle = Resolver
call-cancel = Cancelar o pedido
call-resist = Resistência lendária
call-dismissed = Deixou com você.
call-rolled = Tirou { $total }.
legendary-when = { $name }, ao fim deste turno
fight-resistances = Resistências lendárias
lair-hint = Age na iniciativa 20
lair-add = Com ações de covil
lair-actions = Ações de covil
lair-optional = Ações de covil (opcional)
lair-empty = Toque em “Ajustar” para anotar o que o covil faz.
reminders-title = Lembretes
lasts-title = Dura
lasts-rounds = Por rodadas, ou até ser removida
lasts-turn-start = Até o início do próximo turno de…
lasts-turn-end = Até o fim do próximo turno de…
lasts-save = Até passar num teste, a cada turno
lasts-whose = Turno de quem
until-start-of = até o turno de { $name }
until-end-of = até o fim do turno de { $name }
until-save-of = até passar em { $ability } CD { $dc }
until-turn-ends = até o fim do turno
order-dc = CD (opcional)
order-split = Dividir um total
order-total-xp = XP no total
card-experience = { $xp } XP ganhos
spoils-title = Fim da luta: { $xp } XP
spoils-spared = Contar quem fugiu ou se rendeu (+{ $xp } XP)
spoils-award = Dar o XP
spoils-awarded = XP entregue
spoils-to-stash = Ver o tesouro do grupo
seat-target = Alvo
seat-tending = CD 10, para estabilizar { $name }
seat-ally-dying = { $name } está morrendo

## Heroes that the master plays

host-new = Herói seu
host-title = Sentar um herói
host-hint = O herói fica neste aparelho, e você joga com a ficha inteira dele.
host-own = Os seus
host-ready = Prontos para jogar
host-import = Criar ou importar um herói
host-play = Ficha
host-stand-in = Assumir
seat-to-console = Voltar a mestrar
seat-allow-stand-in = Quem mestra pode jogar por mim quando eu faltar
seat-stand-in-hint = Esta é uma cópia. Cada passo vai para o aparelho de quem faltou, quando voltar.
seat-conflicts = Vocês dois mexeram nisto. Ficou a versão de quem mestra, e a sua está no histórico:

## Preparation

backstage-search = Buscar nos bastidores
backstage-not-found = Nada com essas palavras.
backstage-reorder = Reordenar
backstage-sessions = Sessões
backstage-folder = Pasta (opcional)
backstage-text-hint = # Título, **negrito**, - lista, @Nome de outra nota
backstage-start = Começar a luta
chronicle-title = Crônica
chronicle-empty = Lutas, XP e tesouros entram aqui sozinhos.
chronicle-line = O que aconteceu
chronicle-write = Anotar
chronicle-strike = Riscar
recap-title = Resumo
recap-hint = Os jogadores só recebem o resumo, e só quando você enviar.
recap-draft = Trazer a crônica para o resumo
recap-send = Enviar aos diários
recap-sent = { $count ->
    [one] Enviado a 1 diário
   *[other] Enviado a { $count } diários
    }
recap-save = Salvar em Markdown
session-new = Começar outra sessão
filter-challenge = Desafio
filter-rating = ND { $rating }
filter-size = Tamanho
coins-platinum = { $count } PL
coins-electrum = { $count } PE
stash-left = O que saiu por último
stash-put-back = Devolver
fight-revive = Trazer de volta à vida
move-revive = Volta à vida
strike-inflicts = Quem falhar fica: { $condition }
fight-type-in = Digitar
