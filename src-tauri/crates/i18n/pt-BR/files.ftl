## Why a file was not read, or not written

error-file-empty = O arquivo está vazio.
error-file-unreadable = O aparelho não conseguiu abrir esse arquivo. Escolha-o de novo.
error-file-too-large = O arquivo passa de { $megabytes } MB, o limite para um herói.
error-file-too-deep = O arquivo tem mais de { $levels } níveis de aninhamento, o que nenhuma ficha tem.
error-file-too-many-values = O arquivo tem muito mais dados do que cabe numa ficha. Exporte só o personagem.
error-file-not-json = Esse arquivo não é um PDF, um JSON nem um bloco de estatísticas em texto (UTF-8).
error-file-truncated = O arquivo está incompleto: foi cortado antes do fim. Exporte ou baixe de novo.
error-file-bad-encoding = A linha { $line } do arquivo não está em UTF-8. Se você editou o arquivo, salve-o de novo como UTF-8. Se não, ele está danificado e precisa ser exportado outra vez.
error-file-unknown-key = O arquivo tem uma chave que esta Taverna não conhece: { $key }. Atualize o aplicativo, ou tire essa chave se foi você que a colocou.
error-file-malformed = O JSON do arquivo tem um erro na linha { $line }, coluna { $column }.
error-file-other-json = É um JSON de outro tipo: não vem da Taverna, do D&D Beyond, do Foundry VTT (dnd5e), do 5etools nem do dnd-companion.
error-file-not-a-character = Esse arquivo do Foundry não é um personagem de jogador. Exporte o ator do personagem.
error-file-too-new = O arquivo vem de uma Taverna mais nova (formato { $found }; esta lê até o { $supported }). Atualize o aplicativo.
error-file-damaged = O arquivo está danificado ({ $detail }).
error-file-stale = A importação foi interrompida, e nada mudou. Comece de novo.
error-file-too-large-to-export = O arquivo passaria de { $megabytes } MB. Exporte um herói de cada vez.
error-file-not-written = O arquivo não foi salvo. Tente outra pasta ({ $detail }).
error-backup-not-found = Esse backup não existe mais.
error-data-set-aside = O banco de dados estava danificado e foi guardado à parte. Abra a lista de heróis para recuperar um backup.
error-data-read-only = A Taverna não tem permissão para gravar na pasta de dados, então nada foi alterado. Libere a gravação e tente de novo.

## The names of files

files-name-homebrew = taverna forja
files-name-everything = taverna tudo
files-name-backup = taverna backup { $number }

## Exporting

files-export = Exportar e imprimir
files-export-hero = Salvar arquivo
files-export-hero-title = Arquivo do herói
files-export-hero-hint = Com retrato, diário, histórico e o que ele usa da Forja. Serve para guardar ou levar a outro aparelho.
files-print-title = Ficha em PDF
files-print-hint = Ficha, inventário, características e magias, gastando pouca tinta.
files-print = PDF em { $paper }
paper-a4 = A4
paper-letter = Carta
files-export-everything = Exportar tudo
files-export-homebrew = Exportar a Forja
files-working = Preparando o arquivo…
files-saved = Salvo: { $name }
files-export-campaign = Exportar a campanha
files-export-campaign-hint = Com bastidores, mesa e fichas de papel. Os jogadores entram de novo, com outro convite.

## Damaged records that an export leaves out

unreadable-title = Algo está danificado e ficou de fora:
unreadable-nameless = (nome ilegível)
unreadable-hero = { $pages ->
    [0] A ficha do herói { $name }.
   *[other] A ficha do herói { $name }. O diário dele vai junto, num herói em branco na lixeira.
    }
unreadable-steps = { $count ->
    [one] Um passo do histórico de { $hero }.
   *[other] { $count } passos do histórico de { $hero }.
    }
unreadable-rolls = { $count ->
    [one] Uma rolagem de { $hero }.
   *[other] { $count } rolagens de { $hero }.
    }
unreadable-page = A página { $title } do diário de { $hero }.
unreadable-draft = Um rascunho de herói.
unreadable-homebrew = A criação { $name }, da Forja, ou o rascunho dela.
unreadable-campaign = A mesa e os ajustes de uma campanha. Os bastidores vão junto, numa campanha chamada “?”.
unreadable-notes = { $count ->
    [one] Uma anotação dos bastidores de { $campaign }.
   *[other] { $count } anotações dos bastidores de { $campaign }.
    }
unreadable-games = Parte do ranking, da Arena ou da ficha rápida.
unreadable-campaign-history = Parte do histórico de { $campaign }: rolagens, jogadas ou versões anteriores das anotações.
unreadable-portrait = Um retrato.
unreadable-pass = O registro de um item passado a outro herói.

## Importing

files-import = Importar
files-drop = Solte o arquivo para importar
files-sources = Do D&D Beyond, do Foundry VTT, de uma ficha em PDF, do 5etools ou da Taverna.
files-reading = Lendo o arquivo…
files-nothing-changed = Nada foi alterado.
files-nothing-inside = Não há nada seu aqui.
files-all-here = Você já tem tudo o que está aqui.
files-pages = { $count ->
    [one] 1 página no diário
   *[other] { $count } páginas no diário
    }
files-ours = O seu agora: { $name }, nível { $level }, { $points } PV
files-homebrew-new = { $count ->
    [one] 1 criação nova
   *[other] { $count } criações novas
    }
files-homebrew-same = { $count ->
    [one] 1 criação que você já tem
   *[other] { $count } criações que você já tem
    }
files-homebrew-faulty = { $name } tem um erro nas regras: fica guardado, mas não entra em jogo.
standing-new = Novo
standing-same = Igual ao seu
standing-changed = Diferente do seu
files-verdict = O que fazer com { $name }
files-verdict-add = Trazer
files-verdict-both = Manter os dois
files-verdict-replace = Substituir
files-verdict-skip = Ignorar
files-replace-hint = O herói ou a campanha substituída vai para a lixeira, de onde pode voltar.
files-keepsake-hint = Antes de substituir, a Taverna faz um backup do que está aqui.
files-campaign = Campanha
files-notes = { $count ->
    [one] 1 anotação
   *[other] { $count } anotações
    }
files-fighters = { $count } à mesa
files-rankings = { $count ->
    [one] 1 partida entra no ranking.
   *[other] { $count } partidas entram no ranking.
    }
files-mends = { $count ->
    [one] 1 parte que está danificada aqui será recuperada.
   *[other] { $count } partes que estão danificadas aqui serão recuperadas.
    }
keepsake-arena = Placar da Arena
keepsake-quick-sheet = Ficha rápida
files-imported = { $count ->
    [0] Importação concluída
    [one] 1 herói importado
   *[other] { $count } heróis importados
    }

## Backups

backups-title = Backups e arquivos
backups-hint = A Taverna faz um backup por dia, neste aparelho. Para não depender dele, salve uma cópia em outro lugar.
backups-signed-out = Entre para ver os seus backups e exportar os seus heróis.
backups-none = O primeiro backup é feito junto com o primeiro herói.
backups-failed = O backup de hoje falhou.
backups-outgrown = Seus dados passam de { $megabytes } MB, e o backup do Android não os leva mais.
backups-outgrown-hint = Exporte tudo e guarde o arquivo fora deste aparelho.
backups-make = Fazer backup agora
backups-heroes = { $count ->
    [0] nenhum herói
    [one] 1 herói
   *[other] { $count } heróis
    }
backups-unreadable = ilegível
backups-restore = Restaurar
backups-save = Salvar uma cópia em outro lugar
backups-restore-hint = Heróis e campanhas criados depois deste backup ficam como estão.
backups-restored = Backup restaurado
backup-daily = Automático
backup-manual = Manual
backup-migration = Antes de atualizar
backup-restore = Antes de restaurar
backup-salvage = O que restou
backups-locked = de uma conta anterior
backups-unlock = Abrir
backups-unlock-title = Abrir o backup
backups-unlock-hint = Este backup tem uma conta anterior com o seu e-mail. Digite a senha que ela tinha, ou o código de recuperação dela.
backups-unlock-secret = Senha ou código

## A damaged database

rescue-title = O banco de dados foi danificado
rescue-behind-title = As últimas alterações se perderam
rescue-with-salvage = Um dos arquivos de dados sumiu ou foi danificado. O que restou { $count ->
    [0] está inteiro
   *[other] está inteiro, com { $heroes }
    }, mas o que foi feito por último não está lá.
rescue-salvage = Usar o que restou
rescue-closes-links = Por segurança, os links, os convites e os pareamentos serão desfeitos, e precisarão ser refeitos.
rescue-fresh-hint = Começando do zero, as contas e os backups continuam neste aparelho.
rescue-with-backup = Há um backup verificado de { $when }, com { $heroes }. O que foi feito depois dele não volta.
rescue-without-backup = Não há nenhum backup em bom estado neste aparelho. Se você exportou seus heróis, pode importá-los de novo.
rescue-restore = Recuperar o backup
rescue-fresh = Começar do zero
rescue-kept = Os arquivos foram guardados, sem alteração, em:
files-lost-pictures = { $count ->
    [one] Uma imagem não pôde ser lida e fica de fora.
   *[other] { $count } imagens não puderam ser lidas e ficam de fora.
    }
error-file-bad-pdf = O PDF está danificado, incompleto ou protegido por senha. Baixe ou salve de novo.
error-file-pdf-too-large = O PDF passa de { $megabytes } MB, ou tem muito mais páginas e dados do que uma ficha.
error-file-no-form = Este PDF não tem campos para ler: foi escaneado, ou achatado ao imprimir. Use o PDF original, ou copie a ficha em “Já tenho uma ficha”.
error-file-blank-form = Os campos deste PDF estão em branco, ou não são os de uma ficha conhecida. Você pode copiá-la em “Já tenho uma ficha”.
error-file-not-a-stat-block = Não encontrei um bloco de estatísticas. Cole um só, inteiro: nome, CA, pontos de vida e os seis atributos.
backup-removal = Antes de remover um pacote
files-pack = Pacote
files-pack-changed =
    { $count ->
        [one] Uma criação deste pacote é diferente da que você já tem.
       *[other] { $count } criações deste pacote são diferentes das que você já tem.
    }
files-pack-keep = Manter as minhas
files-pack-update = Usar as do arquivo
files-paper = Ficha em PDF
files-paper-hint = O que deu para ler vai para “Já tenho uma ficha”. Confira lá antes de levar para a mesa.
files-paper-replaces = Aquela página já tem uma ficha começada, que será substituída.
files-paper-open = Conferir a ficha
files-guide = Como trazer meu herói
files-guide-hint = Salve o arquivo neste aparelho e toque em Importar. Nada é enviado para a internet.
files-guide-beyond = Na ficha, abra Manage, toque em Export to PDF e baixe o arquivo. Não use “Imprimir”, que apaga os campos. O JSON do personagem também serve, e traz mais: no navegador, abra character-service.dndbeyond.com/character/v5/character/ seguido do número da ficha (ela precisa ser pública) e salve a página.
files-guide-foundry = Na aba de atores, clique no personagem com o botão direito e escolha Export Data.
files-guide-pdf = A ficha editável oficial, em português ou em inglês, preenchida e salva. Fotos e fichas escaneadas não têm campos para ler.
files-guide-packs-title = Pacotes e criaturas
files-guide-packs = Um pacote da sua mesa, ou um JSON caseiro no formato do 5etools. Para uma criatura, cole o bloco de estatísticas na Forja.
did-you-mean = Você quis dizer { $name }?
unreadable-picture = Uma imagem.
