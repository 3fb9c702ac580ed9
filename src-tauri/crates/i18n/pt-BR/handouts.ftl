## Pictures
picture-add = Pôr uma imagem
picture-change = Trocar a imagem
picture-remove = Tirar a imagem
picture-missing = A imagem ainda não chegou.
picture-title = Imagem
picture-open = Ampliar a imagem { $number }
picture-zoom = Ver em tamanho real

## The master's side
backstage-handout = Pista
handout-text = O que o grupo vai ler
handout-show = Mostrar
handout-show-picture = Mostrar a imagem
handout-only-picture = Só a imagem é mostrada, sem o nome nem as suas anotações.
handout-change = Mudar quem vê
handout-update = Mostrar a versão nova
handout-outdated = O grupo ainda vê a versão anterior.
handout-take-back = Recolher
handout-shown = À mostra
handout-to = Para quem
handout-everyone = Todos
handout-off-the-tv = Tirar da TV: { $name }
handout-tv = TV
handout-nobody-left = Ninguém que ainda está na mesa
reveal-npc = Revelar ao grupo
reveal-hint = Vira uma página no diário de quem você marcar, só com o que estiver aqui.
reveal-name = Nome que o grupo conhece
reveal-text = O que o grupo sabe
reveal-picture = Com a imagem
reveal-send = Enviar aos diários
reveal-sent = Enviado aos diários.
reveal-no-seats = Ainda não há ninguém na mesa com um diário.

## A player's side
handout-from-master = Quem mestra mostra
handout-see = Ver
handout-keep = Guardar no diário
handout-kept = Está no seu diário
