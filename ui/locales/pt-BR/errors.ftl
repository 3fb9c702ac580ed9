## The reload screen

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

error-hero-not-found = Este herói não está neste aparelho.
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
