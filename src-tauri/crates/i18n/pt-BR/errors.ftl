## The crash screen

crash-title = A vela apagou
crash-text = Algo deu errado nesta tela. Seus heróis estão salvos até a última ação.
crash-reload = Recarregar

## A screen that cannot be shown

failure-title = Não deu para abrir
failure-retry = Tentar de novo
lost-title = Porta errada
lost-text = Não há nada neste endereço.
lost-home = Voltar à taverna

## Failed commands

error-hero-not-found = Este herói não está nesta conta, ou foi para a lixeira.
error-not-on-sheet = Isso não está mais na ficha.
error-not-offered = Essa opção não está mais disponível.
error-nothing-to-undo = Não há nada para desfazer.
error-nothing-to-redo = Não há nada para refazer.
error-amount-out-of-range = Use um número inteiro de 1 a { $max }.
error-name-too-long = O nome pode ter até { $max } caracteres.
error-draft-unfinished = Ainda há escolhas em aberto.
error-data-in-use = Outra janela da Taverna está usando estes dados. Feche-a e tente de novo.
error-data-too-new = Estes dados vêm de uma Taverna mais nova (formato { $found }; esta lê até o { $supported }). Atualize o app. Nada foi alterado.
error-data-damaged = Os dados salvos estão danificados, e foram deixados como estão. ({ $detail })
error-disk-full = O armazenamento está cheio, e isto não foi salvo. Libere espaço e tente de novo.
error-storage = Não foi possível ler ou gravar na pasta de dados. ({ $detail })
error-unreachable = A Taverna não respondeu. Tente de novo. ({ $detail })
error-internal = A Taverna tropeçou, e nada foi alterado. ({ $detail })
error-text-too-long = Este texto pode ter até { $max } caracteres.

## Accounts

error-forbidden = Isso não pode ser feito deste lugar na mesa.
error-signed-out = Entre na sua conta, ou como convidado.
error-bad-email = Digite um e-mail como nome@exemplo.com.
error-email-taken = Já existe uma conta com esse e-mail neste aparelho.
error-unknown-email = Não há conta com esse e-mail neste aparelho.
error-short-password = A senha precisa de pelo menos { $shortest } caracteres.
error-long-password = A senha pode ter até 1.000 caracteres.
error-wrong-password = A senha não confere.
error-wrong-code = O código não confere.
error-wait-seconds = Muitas tentativas erradas. Tente de novo em { $seconds } s.
error-wait-minutes = Muitas tentativas erradas. Tente de novo em { $minutes } minutos.

## Portraits

error-portrait-not-found = Este retrato não está nesta conta.
error-picture-too-heavy = A imagem passa de { $megabytes } MB. Escolha uma menor.
error-picture-too-many-pixels = A imagem é grande demais. O limite é de 65 megapixels para uma foto da câmera, e de 17 para as outras.
error-picture-unknown-format = Use uma imagem JPEG, PNG, WebP ou GIF.
error-picture-damaged = Não deu para ler essa imagem. Ela pode estar incompleta.
error-entry-not-found = Essa criação não foi encontrada.
error-picture-not-found = A imagem ainda não chegou a este aparelho, ou o arquivo dela está danificado.
