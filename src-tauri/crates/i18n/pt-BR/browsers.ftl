## A page that the master's device serves
browser-waiting-title = Quase lá
browser-waiting-text = Mostre este código a quem mestra, que vai deixar você entrar.
browser-outside-title = Fora da mesa
browser-outside-text = Quem mestra precisa aprovar a sua entrada, e este navegador precisa aceitar cookies.
browser-left-text = Este navegador não tem mais lugar na mesa. Se você levou o herói para o aplicativo, continue por lá.
browser-cut-off = Sem conexão com a mesa. Tentando de novo…
browser-choose-title = Com quem você vai jogar?
browser-choose-text = Toque em um herói, crie o seu ou importe um arquivo.
browser-offered = Oferecidos por quem mestra
browser-own = Criados por você
browser-place = Seu lugar
browser-kept = Seu herói fica guardado no aparelho de quem mestra. Para ter uma cópia sua, salve o arquivo ou leve para o aplicativo.
browser-journal = O diário fica guardado no aparelho de quem mestra, mas o que você escreve não aparece nas telas de lá.
browser-save = Arquivo ou PDF
browser-leave-hint = O herói continua no aparelho de quem mestra, mas este navegador perde o acesso a ele. Salve o arquivo antes, se quiser uma cópia.
handover-title = Levar para o app
handover-hint = O herói passa para o seu Taverna, com diário, histórico e o lugar na mesa. Em outro aparelho, abra “Mesa ao vivo” e leia este código. Ele vale por 10 minutos.
handover-open = Abrir neste aparelho
claim-hint = Este herói vem do navegador para cá, com diário e histórico, e continua na mesa. O navegador sai dela.
claim-accept = Trazer o herói

## The master's controls
browsers-way = Como entrar
browsers-by-app = Com o app
browsers-by-browser = Pelo navegador
browsers-hint = No mesmo Wi-Fi, basta apontar a câmera para o código, sem instalar nada. O herói fica guardado neste aparelho.
browsers-not-encrypted = Essa conexão não é criptografada: use uma rede de confiança.
browsers-on = Aceitar navegadores
browsers-open-and-on = Abrir a mesa e aceitar navegadores
browsers-off = Parar de aceitar navegadores
browsers-failed = O sistema não deixou abrir uma porta para os navegadores. Confira as permissões de rede.
browsers-address = Endereço deste aparelho
browsers-offer = Heróis para emprestar
browsers-offer-hint = Os heróis que você puser na mesa com “+ Herói seu” aparecem aqui. Marque os que um jogador pode pegar.
browsers-admitted = Já entraram
browsers-without-hero = Sem herói ({ $code })
browsers-remove-hint = O navegador perde o acesso, e o herói fica na mesa com você.
browsers-remove-empty-hint = Para voltar, vai precisar da sua aprovação.
browsers-knocks = Um navegador quer entrar
browsers-restore = Voltar como { $name }
browsers-admit-new = Entrar como novo
browsers-journal = As páginas escritas no navegador são de quem joga, e não aparecem aqui.

## The TV
tv-title = Mesa na TV
tv-hint = Abra este endereço no navegador da TV, no mesmo Wi-Fi. Ela mostra só o que todos os jogadores podem ver.
tv-by-browser = Pelo navegador da TV
tv-window = Abrir em outra janela
tv-window-hint = Arraste a janela para a TV. Um clique duplo nela enche a tela.
tv-black-out = Apagar a TV
tv-blacked-out = A TV está apagada
tv-knocks = Uma TV quer entrar
tv-with-code = TV ({ $code })
tv-turn-of = É a vez de
