## Moving items

spot-inside = Inside { $item }
spot-stays = Stays where it is
spot-between = Drop to reorder
spot-merge = Merge with { $item }
spot-before = Before { $item }
spot-after = After { $item }
keys-lifted = Picked up { $item }. From: { $place }. Arrows move, Enter drops and Escape cancels.
keys-dropped = Dropped. Now: { $place }.
keys-cancelled = Cancelled. Nothing changed.
warning-needs-attunement = { $item } works only once attuned.
warning-rift = One extradimensional space inside another!
warning-rift-detail = By the rules, both are destroyed and a gate opens to the Astral Plane.

## An item

item-equip = Equip
item-holds = Holds { $held }
item-charges = Charges
item-attunement = Attuned
item-needs-attunement = Needs attunement
item-attuned = Attuned
item-attune = Attune
item-unattune = End the attunement
item-note = Note
item-earlier = Move earlier
item-later = Move later
attunement-none = None of your items needs attunement.
attunement-hint = Up to three items at once. Each attunement takes a short rest.
compare-worn = In use
compare-this = This one
rarity-none = Not magical
rarity-common = Common
rarity-uncommon = Uncommon
rarity-rare = Rare
rarity-very-rare = Very rare
rarity-legendary = Legendary
rarity-artifact = Artifact
rarity-varies = Rarity varies

## Getting and removing items

show-more = Show more ({ $count })
wares-add = Item
wares-title = Take or buy
wares-any-category = Every kind
wares-any-rarity = Any rarity
wares-magic = Magical
wares-base = Made from
wares-bundle-price = { $price } for { $count }
wares-listed = List price
wares-unlisted = To agree on
wares-take = Take
wares-buy = Buy
wares-on-take = On taking
wares-on-buy = On buying
trade-split = Split
trade-sell = Sell
trade-discard = Discard
trade-price = Total price, in gp
trade-usual = Usual price
trade-no-price = Type a price, such as 15, 2.5 or 3 cp.
sort-title = Sort
sort-value = Value
sort-stars = Favourites first

## Coins

coin-pp = Platinum
coin-gp = Gold
coin-ep = Electrum
coin-sp = Silver
coin-cp = Copper
purse-title = Coins
purse-amount = How many coins
purse-pay = Pay
purse-gain = Receive
purse-stow = Stow
purse-take-out = Take out
purse-consolidate = Change small coins into gold
purse-unreadable = Type a whole number of coins, up to 4 million.

## The paper doll

doll-head = Head
doll-shoulders = Cloak
doll-armor = Armor
doll-hands = Hands
doll-feet = Feet
doll-neck = Neck
doll-first-ring = Ring
doll-second-ring = Other ring
doll-main-hand = Main hand
doll-off-hand = Off hand
doll-ranged = Ranged
doll-quiver = Quiver
doll-empty = { $slot }: empty
doll-swap = Swap
doll-draw =
    { $set ->
        [ranged] Swap to the ranged weapons
       *[melee] Swap to the melee weapons
    }
doll-draw-both = Draw both sets
doll-stowed = Stowed: the other set is in hand.
doll-others = Other items in use
doll-candidates = What fits here
doll-replacements = Swap for
doll-nothing-fits = Nothing that you own fits here.
doll-fits = Equip
spot-instead = In place of { $item }
