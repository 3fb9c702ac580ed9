## The menu, keyboard shortcuts and the tour

menu-title = Mais
menu-with-level = Mais. Você já pode subir de nível.
menu-level = Nível e XP
menu-full-screen = Tela cheia
shortcuts-title = Atalhos
shortcuts-attack = Atacar com a primeira arma
tour-offer = Primeira vez nesta ficha?
tour-start = Ver o tour
tour-replay = Tour
tour-skip = Pular
tour-next = Próximo
tour-numbers = Toque em qualquer número para ver de onde ele vem.
tour-life = Levou um golpe? Toque em Dano e digite. A ficha faz a conta, com resistências e tudo.
tour-attacks = Todo bônus rola: toque no acerto e, se pegar, no dano.
tour-undo = Errou? Tudo pode ser desfeito, mesmo depois de fechar o app.
tour-table = Sem saber o que rolar? Na aba Dados, é só descrever a ação.

## The Sheet tab

figure-passive = { $skill } passiva
sheet-defences = Defesas
sheet-overrides = Ajustes manuais
override-open = Ajustar à mão
override-value = Novo valor
override-flat = Novo bônus, sem os dados
override-set = Ajustar
override-clear = Voltar ao valor das regras
override-unreadable = Digite um número.
fix-edit = Editar
fix-stow = Guardar
fix-unprepare = Tirar

## The turn

turn-title = Seu turno
turn-round = Rodada { $round }
turn-new = Novo turno
turn-end-fight = Fim da luta
turn-bonus = Bônus
turn-movement = Movimento
turn-moved = { $moved } de { $speed }
turn-move-all = Gastar todo o movimento
turn-dash = Passar do seu deslocamento pede uma Disparada.
combat-per-action = { $count } por ação
combat-ammunition = Munição: { $count }
state-until-ended = Até ser encerrado
effects-open = Alguém conjurou algo em mim
effects-title = Efeitos
effects-own-level = Nível da magia

## Hit points and dying

life-no-kind = Sem tipo
life-magical = De fonte mágica
life-take-temporary = Ganhar
life-dying = À beira da morte
life-stabilize = Estabilizar
life-up-again = De pé, com 1 PV
life-stable-hint = Inconsciente, mas fora de perigo. Qualquer cura acorda o herói.
life-save-bonus = Bônus { $bonus }

## Powers and counters

resource-spend = Gastar um uso
power-spend = Quanto gastar
power-target = Em quem
power-on-self = Em mim
power-on-other = Em outra criatura
power-recovers = Os níveis somam até { $levels }. Sem escolher, voltam os mais altos.
edge-none = Normal
deed-save = CD { $dc } { $ability }
deed-dc = CD { $ability }
deed-heals = cura { $amount }
deed-times = Vezes
deed-beams = { $count } raios
counter-new = Novo contador
counter-edit = Editar o contador
counter-name = Nome
counter-max = Máximo
counter-recovery = Quando volta
counter-save = Salvar
counter-remove = Apagar o contador

## Rolls

roll-next = Próxima rolagem
roll-missed = Errou
roll-if-it-hits = Se acertar
roll-success = Sucesso
roll-failure = Falha
roll-save-halves = Metade se passar
roll-save-avoids = Nada se passar
faces-ask = Role { $count }d{ $sides }
faces-roll-the-rest = Rolar no app

## The Dice tab

ask-title = O que eu rolo?
ask-hint = Ex.: escalar o muro
ask-no-idea = Não faço ideia. Tente outras palavras, ou pergunte a quem mestra.
favourite = Favorito
favourites-title = Favoritos
favourites-empty = Toque na estrela de um teste, magia, poder ou rolagem para tê-lo à mão aqui.
tray-count = Quantidade
tray-modifier = Modificador
tray-expression = Dados a rolar
rule-inspiration = Inspiração
inspiration-points = Inspiração: { $count }
inspiration-none = Quem mestra dá Inspiração por uma boa cena.
inspiration-ready = Toque no selo para ter vantagem no próximo d20.
inspiration-armed = Vantagem no próximo teste. O ponto só é gasto quando o dado rolar.

## The Rest tab

rest-brings = O que muda
rest-take = Descansar
rest-spend = Gastar
rest-per-die = { $bonus } por dado
rest-pass = Passar o tempo
rest-dawn = Amanhecer
rest-conditions = Condições
power-drink = Beber
heroic-inspiration = Inspiração Heroica
heroic-inspiration-none = Quando o mestre der, toque em +. Só se tem uma por vez.
heroic-inspiration-ready = Depois de rolar, o resultado oferece rolar um dado de novo.
roll-missed-then = Errou: { $name }
rest-change = Trocar
compendium-other-version = Ver a versão de { $year }
recovery-partly = { $count } no { $when }

## The turn

turn-other = Outros
turn-spent = Usada
turn-roll-initiative = Rolar iniciativa
turn-no-options = Seu herói não tem nada para fazer com isso agora.
combat-hands =
    { $count ->
        [1] mão
       *[other] mãos
    }
obstacle-spent =
    { $cost ->
        [bonus-action] Ação bônus já usada
        [reaction] Reação já usada
       *[action] Ação já usada
    }
obstacle-no-slot = Sem espaço de magia
obstacle-no-uses = Sem usos
obstacle-no-ammunition = Sem munição
obstacle-loading = Recarga: um disparo por ação
obstacle-already-on = Já está em efeito
attack-next = Próximo ataque
react-title = Reagir ao dano
react-take = Reagir
react-still-hits = Ainda acerta
react-if-it-misses = Se o ataque errar
react-in-its-place = Com a reação
rest-from-master = O mestre deu
