## The battle map: refusals and steps

unreadable-scenes = { $count ->
    [one] Uma cena de { $campaign }.
   *[other] { $count } cenas de { $campaign }.
    }
refused-scene-full = Não cabe mais disso nesta cena. Apague um pouco ou divida o mapa em duas cenas.
refused-too-many-scenes = A campanha já tem 100 cenas. Mande alguma para a lixeira.
refused-off-the-map = Isso fica fora do mapa.
refused-bad-grid = Com essa grade o mapa teria quadrados demais ou de menos. O limite é 250 por lado.
refused-no-room-here = Não há sala aqui. Marque uma com o retângulo ou o polígono, ou desenhe paredes.
refused-nothing-to-erase = Não há nada para apagar aí.
refused-no-such-door = Essa porta não está mais aí.
refused-door-locked = A porta está trancada.
refused-door-too-far = Chegue mais perto da porta.
refused-wall-in-the-way = Há uma parede ou uma porta fechada no caminho.
refused-no-token = Quem mestra ainda não pôs você neste mapa.
refused-map-changed = O mapa mudou nesse meio-tempo.
refused-map-offline = Para mexer no mapa é preciso estar conectado à mesa.
refused-map-file-too-large = O arquivo passa de 100 MB. Exporte o mapa em resolução menor.
refused-map-too-many-pixels = A imagem passa de 16.384 pixels de lado. Exporte o mapa em resolução menor.
refused-map-needs-too-much-memory = Neste formato, uma imagem desse tamanho não cabe na memória. Salve-a como PNG ou JPEG comum, sem entrelaçar.
refused-not-a-map = Isso não é um mapa. Use uma imagem (PNG, JPEG, WebP ou GIF) ou um arquivo .dd2vtt, .uvtt ou .df2vtt.
refused-map-damaged = O arquivo do mapa está incompleto ou danificado, ou veio sem a imagem.
map-step-grid = grade
map-step-move = movimento
map-step-tokens = peças
map-step-fog = névoa
map-step-sketch = desenho
map-step-walls = paredes
map-step-door = porta
map-step-light = luz
map-step-sight = visão
map-step-area = área
map-step-replace = versão importada
map-door-open = Porta aberta
map-door-closed = Porta fechada
map-door-locked = Porta trancada

## The stage

map-title = Mapa
map-tools = Ferramentas do mapa
map-tool-move = Mover
map-tool-fog = Névoa
map-tool-walls = Paredes
map-tool-sketch = Desenho
map-tool-area = Área
map-tool-ruler = Régua
map-tool-ping = Apontar
map-zoom-in = Aproximar
map-zoom-out = Afastar
map-show-all = Ver o mapa inteiro
map-keys = Setas movem o cursor (com Shift, meio quadrado). Enter toca, Espaço pega e solta, N vai à próxima peça, P aponta, + e − dão zoom, Ctrl+Z desfaz.
map-square = coluna { $column }, linha { $row }
map-under-fog = sob a névoa
map-has-turn = na vez
map-hidden = oculto
map-planned = à espera do combate
map-walk-left = { $distance } · sobra { $left }
map-walk-over = { $distance } · { $over } além do deslocamento
map-walked = Andou { $walked } de { $speed }
map-past-speed = passou do deslocamento
map-torch = Tocha
map-inside = { $count ->
    [one] Pega { $names }
   *[other] Pega { $count }: { $names }
    }
map-nobody-inside = Não pega ninguém à vista

## A player's map

map-none-shown = Nenhum mapa na mesa
map-none-shown-hint = Quem mestra recolheu o mapa.
map-player-hint = Arraste sua peça. Toque num inimigo para mirar, ou numa porta para abrir.
map-target = Alvo: { $name }, a { $distance }
map-step-back = Desfazer
map-aim = Mirar
map-cast-without = Conjurar sem mapa
map-aim-hint = Toque ou arraste onde a magia cai. Dois dedos movem o mapa.
map-out-of-range = fora do alcance

## The master's map

map-empty = Nenhuma cena ainda
map-empty-hint = Traga a imagem de um mapa ou um arquivo .dd2vtt, .uvtt ou .df2vtt, ou rabisque numa grade. Ninguém vê nada até você mostrar.
map-from-file = Imagem ou arquivo
map-reading = Lendo o mapa…
map-blank = Grade em branco
map-new-name = Cena { $number }
map-scenes = Cenas
map-scene-name = Nome da cena aberta
map-on-show = na mesa
map-to-bin = Mandar para a lixeira
map-show = Mostrar
map-take-back = Recolher
map-undo = Desfazer no mapa
map-redo = Refazer no mapa
map-undo-step = Desfazer no mapa: { $step }
map-redo-step = Refazer no mapa: { $step }
map-align = Alinhar grade
map-align-hint = Arraste de canto a canto sobre { $squares } × { $squares } quadrados da imagem.
map-align-squares = Quadrados sob o arrasto
map-size = Quadrados no mapa
map-place-hint = Toque no lugar.
map-pick-target = Toque na peça do alvo.
map-all-fogged = Está tudo sob a névoa, e a mesa ainda não vê nada.
map-bring-in = Trazer o encontro
map-open-sheet = Ficha
map-hide = Oculto
map-lift = Tirar do mapa
map-fog-room = Sala
map-fog-rectangle = Retângulo
map-fog-polygon = Polígono
map-fog-brush = Pincel
map-reveal = Revelar
map-cover = Cobrir
map-reveal-all = Revelar tudo
map-cover-all = Cobrir tudo
map-room-hint = Toque numa sala para revelar ou cobrir.
map-drag-hint = Arraste. Dois dedos movem o mapa.
map-polygon-hint = Toque em cada canto.
map-close-polygon = Fechar a forma
map-wall = Parede
map-door = Porta
map-light = Luz
map-erase = Apagar
map-pen = Traço
map-sight = Visão
map-dark = Escuro
map-wall-hint = Arraste de ponta a ponta.
map-door-hint = Arraste para criar. Toque para trancar.
map-light-hint = Toque, ou arraste até o alcance.
map-erase-hint = Toque numa parede, porta ou luz.
map-ruler-hint = Arraste para medir.
map-ping-hint = Toque, e a mesa toda vê onde.
map-area-size = Tamanho da área
map-sphere-hint = Toque no lugar, ou numa peça para pôr uma aura nela.
map-cone-hint = Arraste a partir de onde sai.
map-roll-on-area = Rolar contra eles
map-remove-area = Tirar a área
map-tv = Mapa na TV
map-tv-on = Mostrar o mapa na TV
map-tv-follows = A TV acompanha a minha tela
map-tv-here = Este trecho
map-tv-all = Tudo o que viram
map-tv-inch = Um quadrado mede uma polegada, para miniaturas
map-tv-diagonal = Tamanho da TV, em polegadas
map-rename = Renomear
map-shape-cone = Cone
map-shape-cube = Cubo
map-shape-cylinder = Cilindro
map-shape-line = Linha
map-shape-sphere = Esfera
map-heroes = Heróis
map-nobody = Não pega ninguém
refused-in-plain-sight = Os heróis estão vendo isso agora. Para cobrir, desligue a Visão, em Paredes.
