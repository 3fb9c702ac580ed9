error-table-not-found = Essa mesa, esse link ou esse aparelho não está mais aqui.
live-master = Mestre

## The lobby, and links

live-title = Mesa ao vivo
door-table-hint = Jogue em grupo
lobby-play = Jogar
lobby-play-hint = Basta o mesmo Wi-Fi ou o roteador de um celular. Não precisa de internet.
lobby-run = Mestrar
lobby-run-hint = Iniciativa, criaturas e encontros, com ou sem jogadores conectados.
lobby-unreadable = { $count ->
    [one] Uma campanha está danificada. Restaure um backup, nos Ajustes, para tê-la de volta.
   *[other] { $count } campanhas estão danificadas. Restaure um backup, nos Ajustes, para tê-las de volta.
    }
key-new = A chave deste aparelho se danificou ou se perdeu, e foi trocada.
key-new-hint = Seus dados estão inteiros, mas links, convites e pareamentos antigos precisam ser refeitos.
notice-dismiss = Entendi
network-refused = A Taverna não tem permissão para usar a rede local.
network-refused-hint = Sem ela, a mesa, as fichas compartilhadas e a sincronização não funcionam pelo Wi-Fi. Permita “Dispositivos por perto” em Configurações › Apps › Taverna › Permissões.
live-sleep-hint = Deixe a Taverna na tela. Se o aparelho bloquear ou você abrir outro app, a conexão cai, e volta assim que você voltar.
live-staying = Mantendo a conexão com “{ $name }”.
live-code = Código
live-qr = QR code do link
live-link = Link para colar
join-title = Abrir um convite
join-paste = Cole o link ou o código
join-open = Abrir
join-browse = Procurar mesas nesta rede
join-nearby = Nesta rede
join-searching = Procurando… Se a mesa não aparecer, use o QR code ou o link.
join-hint = Quem mestra vai ver a sua ficha e o retrato, mas não o diário, e pode mandar dano, cura e recompensas. Você sempre pode desfazer.
join-again-hint = Esse herói já tem lugar nesta mesa.
join-ask = Pedir um lugar
join-with = Com qual herói
join-no-hero = Você precisa de um herói para se sentar.
scan-camera = Ler o QR code
scan-picture = Ler o QR code de uma imagem
scan-nothing = Não há nenhum QR code legível nessa imagem.
scan-no-camera = Não deu para abrir a câmera. Libere o acesso nos ajustes do aparelho, ou cole o link.

## Connection status

contact-live = Ao vivo
contact-calling = Conectando…
contact-waiting = Aguardando
contact-retrying = Reconectando…
contact-paused = Em pausa
contact-off = Sem conexão
parting-no-network = Este aparelho não está em nenhuma rede. Ligue o Wi-Fi ou o roteador do celular.
parting-other-network = O outro aparelho parece estar em outra rede. Entrem no mesmo Wi-Fi e leia o QR code de novo.
parting-not-answering = O outro aparelho não responde. Veja se a Taverna está aberta nele. Se o endereço mudou, leia o QR code de novo; se o Wi-Fi isola os aparelhos, use o roteador de um celular.
parting-needs-internet = O outro aparelho está longe. Ligue “Jogar pela internet” nos Ajustes.
parting-lost = A conexão caiu. Pode continuar: tudo se acerta quando ela voltar.
parting-disk-full-here = O armazenamento deste aparelho está cheio, e o que chega não pode ser salvo. Libere espaço: tudo se acerta depois.
parting-disk-full-there = O armazenamento do outro aparelho está cheio. Quando houver espaço lá, tudo se acerta.
parting-storage-here = Este aparelho não consegue ler ou gravar na pasta de dados. A Taverna tenta de novo em instantes.
parting-storage-there = O outro aparelho não consegue ler ou gravar os dados dele. A Taverna tenta de novo em instantes.
parting-new-key = Este aparelho ganhou uma chave nova, e o outro não o reconhece mais. Pareie ou entre de novo.
parting-uninvited = Esse convite não vale mais. Peça um novo a quem mestra.
parting-declined = O pedido foi recusado do outro lado.
parting-removed = Quem mestra tirou este herói da mesa.
parting-closed = Está fechado do outro lado, por enquanto.
parting-full = Não há mais lugar: o limite é de 12.
parting-revoked = Esse link foi revogado.
parting-expired = Esse código já foi usado ou venceu. Gere outro.
parting-unpaired = O pareamento foi desfeito no outro aparelho.
parting-update-here = O outro aparelho tem uma Taverna mais nova. Atualize a sua.
parting-update-there = O outro aparelho tem uma Taverna mais antiga, e precisa ser atualizado.
parting-too-large = A conexão foi encerrada por causa de uma mensagem grande demais.
parting-too-fast = A conexão foi encerrada por excesso de mensagens.
parting-malformed = A conexão foi encerrada por causa de uma mensagem ilegível.
parting-not-allowed = A conexão foi encerrada por causa de uma mensagem não permitida.

## The master's console

campaign-new = Nova campanha
campaign-name = Nome da campanha
campaign-example = A Torre Muda
campaign-create = Criar
campaign-players =
    { $count ->
        [0] Ninguém ainda
        [one] 1 herói
       *[other] { $count } heróis
    }
campaign-settings = Ajustes da campanha
campaign-brings = Quem entra na mesa recebe o que estiver marcado aqui.
campaign-homebrew = Da sua Forja
campaign-no-homebrew = Nada ainda. Criar algo na Forja
door-closed = Mesa fechada
door-closed-hint = Abra para os jogadores entrarem.
door-open = Mesa aberta
door-open-it = Abrir a mesa
door-close = Fechar a mesa
door-invite = Convidar
door-invitation = Convite
door-invite-hint = No mesmo Wi-Fi, cada jogador abre “Mesa ao vivo” e lê este código. Você aprova um por um.
door-findable = Aparecer na busca desta rede
door-replace = Trocar o convite
door-knocks = { $name } quer entrar
door-compare = Confira o código na outra tela.
door-admit = Deixar entrar
door-unseat = Tirar
door-unseat-hint = Para voltar, vai precisar do convite e da sua aprovação.
console-board = Mesa
console-tools = Ferramentas
console-party = À mesa
console-empty = Ninguém à mesa
console-empty-hint = Convide os jogadores, anote quem joga no papel, ou traga criaturas.
console-secret = Rolar em segredo
console-hurt = { $points }/{ $max } PV. Causar dano a { $name }
console-insight = Intu.
console-investigation = Invest.
console-slots = Espaços: { $slots }
console-waiting = Para quando voltar: { $count }
card-new = No papel
card-title = Herói no papel
card-level = Nível
card-perception = Percepção passiva
fight-start = Rolar iniciativa
fight-rolling = Rolando iniciativa
fight-first = Começar
fight-next = Próximo turno
fight-turn-back = Voltar
fight-order = Ordem de iniciativa
fight-down = Fora de combate
fight-hidden = Oculto
fight-benched = Fora desta luta
fight-hide = Ocultar dos jogadores
fight-bench = Fica fora da luta
fight-remove = Tirar da mesa
fight-save-due = Teste de concentração, CD { $dc }
fight-legendary = Ações lendárias
fight-place = Iniciativa e ordem
fight-earlier = Antes
fight-later = Depois
fight-goes-with = Age junto com
fight-alone = Ninguém
order-title = Ações rápidas
order-condition = Condição
order-ask = Teste
order-experience = XP
order-coins = Moedas
order-item = Item
order-choose = Escolha em quem
order-apply =
    { $count ->
        [one] Aplicar
       *[other] Aplicar a { $count }
    }
order-amount = Pontos ou dados
order-save = Resistência
order-no-save = Sem teste
order-half = Metade do dano se passar
order-rolls = Vai rolar
order-unsaid = Conta como falha
order-failed = Falhou
order-passed = Passou
order-each = Para cada um
order-each-xp = XP para cada um
order-put-on = Aplicar
order-take-off = Remover
order-rounds = Rodadas (opcional)
order-test = Qual teste pedir
order-pick-item = Escolher o item
order-inspiration-hint = Um ponto para cada um, que vale vantagem em um d20.
foes-title = Criaturas
foes-pick = Escolher criatura
foes-add = Pôr na mesa
foes-grouped = Criaturas iguais agem juntas
foes-name = Nome (opcional)
foes-sum = { $xp } XP × { $times } pela quantidade = { $adjusted }
foes-party = Para heróis de nível { $levels }
foes-no-party = A dificuldade aparece quando houver heróis à mesa.
threat-trivial = Trivial
threat-easy = Fácil
threat-medium = Médio
threat-hard = Difícil
threat-deadly = Mortal
backstage-title = Bastidores
backstage-hint = Prepare encontros, NPCs e anotações. Os jogadores não veem nada daqui.
backstage-encounter = Encontro
backstage-npc = NPC
backstage-note = Nota
backstage-text = Anotações
backstage-bin = Apagar
backstage-unreadable = { $count ->
    [one] Uma anotação está danificada. Restaure um backup, nos Ajustes, para tê-la de volta.
   *[other] { $count } anotações estão danificadas. Restaure um backup, nos Ajustes, para tê-las de volta.
    }
reclaimed-lead = { $name } pegou de volta: { $item }.
reclaimed-doubled = { $name } já tinha aceitado, então o item está nas duas fichas.
reclaimed-single = Ninguém tinha aceitado, então nada foi duplicado.
feed-title = Rolagens
feed-table = Rolagens da mesa
feed-empty = O que a mesa rolar aparece aqui.
feed-secret = Em segredo
feed-refused = Sem efeito.

## A player's seat

seat-waiting = Mostre este código a quem mestra, e espere a aprovação.
seat-return = Voltar à mesa
seat-away = Ausentar-se
seat-leave = Sair da mesa
seat-secret = Só quem mestra vê as minhas
seat-your-turn = Sua vez!
seat-turn-of = Vez de { $name }
seat-masters-turn = Vez de quem mestra
seat-end-turn = Passar a vez
seat-asked = Role { $test }
seat-stake = CD { $dc }, contra { $amount } de dano
seat-dismiss = Dispensar o pedido
pass-title = Passar para
pass-hint = O item sai da ficha e espera a resposta. Depois de aceito, não dá para desfazer.
pass-offer = Oferecer
pass-offered = { $name } oferece
pass-held = Esperando { $name } aceitar
pass-settling = Esperando a mesa confirmar
pass-accept = Aceitar
pass-decline = Recusar
pass-take-back = Pegar de volta
pass-in-transit = Itens a caminho
pass-reclaim-hint = A mesa não confirmou o que houve com este item. Se { $name } já aceitou, ele vai ficar nas duas fichas. Quem mestra será avisado quando vocês se conectarem.
pass-reclaim = Pegar mesmo assim
pass-wait = Esperar a mesa
did-unreadable = Passo danificado
did-pass-item = Passou adiante
did-receive-item = Recebeu

## Sharing a sheet

share-title = Compartilhar
share-live = Ao vivo, na Taverna
share-hint = Quem tiver o link vê a ficha enquanto este aparelho estiver ao alcance. Não vê o diário, nem muda nada.
share-make = Criar um link
share-revoke = Revogar o link
share-revoke-hint = Revogar tira a ficha dos aparelhos que a viram. Para avisá-los, este fica ao alcance por até { $days } dias.
share-watchers =
    { $count ->
        [0] Ninguém está vendo agora.
        [one] 1 pessoa está vendo agora.
       *[other] { $count } pessoas estão vendo agora.
    }
share-page = Para quem não tem o app
share-page-hint = Uma página que abre em qualquer navegador, sem internet.
share-page-save = Salvar como página
followed-label = Ficha compartilhada
followed-hint = Você vai ver a ficha ao vivo, sem poder mudá-la. Para isso, este aparelho se conecta ao de quem a enviou.
followed-open = Ver a ficha
followed-stale = Assim estava a ficha da última vez.
followed-expired = A ficha foi apagada daqui depois de { $days } dias sem contato com quem a enviou. Ela volta se o link ainda valer.
followed-none = Nada para ver
followed-forget = Esquecer esta ficha

## Network settings, and sync between devices

network-title = Jogo em rede
network-internet = Jogar pela internet
network-off-hint = Desligado, a Taverna só fala com aparelhos da mesma rede.
network-public-hint = Usa os retransmissores públicos do iroh. Eles veem o seu endereço, mas não o que é enviado.
network-own-hint = Usa o retransmissor em { $url }.
network-relay = Retransmissor próprio (opcional)
devices-title = Meus aparelhos
devices-short = Os mesmos heróis no celular e no computador
devices-none = Só este, por enquanto
devices-hint = Pareie outro aparelho seu, e heróis, diários, campanhas e a Forja ficam iguais nos dois sempre que eles se encontrarem.
devices-alike = Tudo em dia
devices-in-conflict = { $count ->
    [one] Falta escolher 1 versão
   *[other] Falta escolher { $count } versões
    }
devices-incomplete = Nem tudo pôde vir
devices-behind = Recebendo: faltam { $count }
devices-away = Sincroniza quando os dois estiverem abertos na mesma rede
devices-left-out =
    { $count ->
        [one] 1 item não pôde ser trazido. Ele continua no outro aparelho.
       *[other] { $count } itens não puderam ser trazidos. Eles continuam no outro aparelho.
    }
devices-unpair = Desparear
devices-unpair-hint = Os dois param de sincronizar, e cada um fica com o que já tem.
pair-title = Parear um aparelho
pair-name = Nome deste aparelho
pair-phone = Celular
pair-computer = Computador
pair-show = Mostrar um código
pair-read = Ler o código de outro
pair-hint = No outro aparelho, abra “Meus aparelhos” e leia este código. Ele vale uma vez, por { $minutes } minutos.
pair-warning = Só continue se esse aparelho for seu: ele vai receber todos os heróis, diários, campanhas e criações desta conta.
pair-accept = Parear
pair-compare = “{ $name }” mostra o mesmo código?
pair-confirm = Sim, é o mesmo
pair-waiting = Agora confirme em “{ $name }”.
conflict-title = Mudou nos dois aparelhos
conflict-count =
    { $count ->
        [one] Algo mudou em dois aparelhos ao mesmo tempo.
       *[other] { $count } coisas mudaram em dois aparelhos ao mesmo tempo.
    }
conflict-choose = Escolher
conflict-here = Neste aparelho
conflict-keep = Ficar com esta
conflict-binned = Na lixeira
conflict-on-sheet = Este herói mudou em dois aparelhos.
conflict-xp = { $xp } XP
conflict-more-steps = e mais { $count }
conflict-only-items = A mais: { $items }
conflict-same-lines = Só aparecem as linhas que diferem.
conflict-both-hint = Mantendo os dois, o do outro aparelho ganha “({ $device })” no nome.
conflict-hint = A versão que você não escolher vai para a lixeira, de onde pode voltar.

## Refusals

refused-too-late = Tarde demais: a ficha já mudou depois dessa rolagem.
refused-not-a-link = Isso não é um link da Taverna, ou está incompleto. Ele começa com taverna://.
refused-newer-link = Esse link vem de uma Taverna mais nova. Atualize a sua.
refused-own-link = Esse link é deste aparelho. Abra-o em outro.
refused-other-link = Esse link é para outra coisa.
refused-bad-relay = Digite um endereço como https://relay.exemplo.com.
refused-no-such-fighter = Essa criatura ou esse herói não está mais à mesa.
refused-board-full = Cabem até 100 criaturas e heróis de uma vez.
refused-table-full = A mesa já tem 12 jogadores.
refused-backstage-full = Os bastidores chegaram ao limite de 300 anotações.
refused-no-fight = Não há luta em andamento.
refused-nobody-to-play = Não sobrou ninguém para agir.
refused-too-much-waiting = Já há 1.000 envios esperando a conexão voltar.
refused-item-held = Há um item sendo passado. Ele precisa ser aceito ou devolvido antes.
refused-item-passed = Um item mudou de mãos aqui, e isso não pode ser desfeito.
refused-step-unreadable = Um passo do histórico está danificado, e não dá para passar dele. A ficha está inteira.
refused-not-seated = Para isso, os dois precisam estar à mesa.
refused-too-many-devices = Dá para parear até 8 aparelhos.
threat-low = Baixa
threat-moderate = Moderada
threat-high = Alta
threat-beyond = Acima do limite
foes-budget = { $xp } XP, contra o orçamento do grupo
campaign-ruleset-hint = Vale para as criaturas e para a dificuldade dos encontros. Cada herói segue as próprias regras.
