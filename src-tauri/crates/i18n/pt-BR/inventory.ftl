## Moving items

spot-inside = Dentro de { $item }
spot-stays = Fica onde está
spot-between = Solte para reordenar
spot-merge = Juntar com { $item }
spot-before = Antes de { $item }
spot-after = Depois de { $item }
keys-lifted = { $item } na mão. Origem: { $place }. As setas movem, Enter solta e Esc cancela.
keys-dropped = Solto. Lugar: { $place }.
keys-cancelled = Cancelado. Nada mudou.
warning-needs-attunement = { $item } só funciona com sintonia.
warning-rift = Um espaço extradimensional dentro de outro!
warning-rift-detail = Pelas regras, os dois são destruídos e abrem um portal para o Plano Astral.

## An item

item-equip = Equipar
item-holds = Leva { $held }
item-charges = Cargas
item-attunement = Sintonia
item-needs-attunement = Pede sintonia
item-attuned = Sintonizado
item-attune = Sintonizar
item-unattune = Desfazer a sintonia
item-note = Anotação
item-earlier = Mover para antes
item-later = Mover para depois
attunement-none = Nenhum item seu pede sintonia.
attunement-hint = Até três itens ao mesmo tempo. Cada sintonia leva um descanso curto.
compare-worn = Em uso
compare-this = Este
rarity-none = Sem magia
rarity-common = Comum
rarity-uncommon = Incomum
rarity-rare = Raro
rarity-very-rare = Muito raro
rarity-legendary = Lendário
rarity-artifact = Artefato
rarity-varies = Raridade variável

## Getting and removing items

show-more = Mostrar mais ({ $count })
wares-add = Item
wares-title = Pegar ou comprar
wares-any-category = Todos os tipos
wares-any-rarity = Raridade
wares-magic = Mágicos
wares-base = Feito de
wares-bundle-price = { $price } por { $count }
wares-listed = De tabela
wares-unlisted = A combinar
wares-take = Pegar
wares-buy = Comprar
wares-on-take = Ao pegar
wares-on-buy = Ao comprar
trade-split = Dividir
trade-sell = Vender
trade-discard = Descartar
trade-price = Preço total, em PO
trade-usual = Preço usual
trade-no-price = Digite um preço, como 15, 2,5 ou 3 PC.
sort-title = Ordenar
sort-value = Valor
sort-stars = Favoritos primeiro

## Coins

coin-pp = Platina
coin-gp = Ouro
coin-ep = Electro
coin-sp = Prata
coin-cp = Cobre
purse-title = Moedas
purse-amount = Quantas moedas
purse-pay = Pagar
purse-gain = Receber
purse-stow = Guardar
purse-take-out = Tirar
purse-consolidate = Trocar as miúdas por ouro
purse-unreadable = Digite um número inteiro de moedas, até 4 milhões.

## The paper doll

doll-head = Cabeça
doll-shoulders = Capa
doll-armor = Armadura
doll-hands = Mãos
doll-feet = Pés
doll-neck = Pescoço
doll-first-ring = Anel
doll-second-ring = Outro anel
doll-main-hand = Mão hábil
doll-off-hand = Outra mão
doll-ranged = Distância
doll-quiver = Aljava
doll-empty = { $slot }: vazio
doll-swap = Trocar
doll-draw =
    { $set ->
        [ranged] Trocar para as armas à distância
       *[melee] Trocar para as armas corpo a corpo
    }
doll-draw-both = Empunhar os dois conjuntos
doll-stowed = Guardado: o outro conjunto está nas mãos.
doll-others = Outros itens em uso
doll-candidates = O que cabe aqui
doll-replacements = Trocar por
doll-nothing-fits = Nada do que você tem cabe aqui.
doll-fits = Equipar
spot-instead = No lugar de { $item }
