## Typed numbers

number-empty = Digite um número.
number-no-number = Use só algarismos.
number-negative = Não pode ser negativo.
number-fractional = Use um número inteiro.
number-zero = Use um número acima de 0.
number-too-large = O máximo é 1.000.000.

## The Arena

arena-title = Arena
arena-wins = Vitórias
arena-losses = Derrotas
arena-add-win = + vitória
arena-add-loss = + derrota
arena-compute = Descobrir Nível do Herói
arena-result = O Herói tem de saldo de { $balance } está no nível de { $rank }
arena-by-wins = Contar só as vitórias
arena-ladder = Patentes, por saldo
arena-ladder-wins = Patentes, por vitórias
arena-up-to = até { $most }
arena-from = { $least } ou mais
arena-to-next =
    { $count ->
        [one] Falta 1 vitória para { $rank }.
       *[other] Faltam { $count } vitórias para { $rank }.
    }
arena-top = Não há patente mais alta.
arena-crest = Brasão liso
arena-no-rank = Sem patente
arena-fix = Corrija os números, e o arauto anuncia seu nível.
arena-iron = Ferro
arena-bronze = Bronze
arena-silver = Prata
arena-gold = Ouro
arena-diamond = Diamante
arena-legendary = Lendário
arena-immortal = Imortal
creature-iron = Lobo
creature-iron-line = O lobo caça sozinho e é veloz, mas ainda tem muito a aprender.
creature-bronze = Anão de armadura
creature-bronze-line = O anão tem força de sobra e teimosia também. Só falta alcance.
creature-silver = Bruxa
creature-silver-line = A bruxa dá seus primeiros passos nas artes ocultas.
creature-gold = Cavaleiro de armadura e escudo
creature-gold-line = O cavaleiro vence pela honra e pela disciplina.
creature-diamond = Gigante com cajado
creature-diamond-line = O gigante é a força bruta da natureza.
creature-legendary = Elfo
creature-legendary-line = O elfo une séculos de sabedoria à mais fina magia.
creature-immortal = Dragão
creature-immortal-line = O dragão é o poder ancestral e supremo.

## The quick sheet

quick-title = Ficha Rápida
quick-nameless = Herói sem nome
quick-hint = Só o essencial, em uma página.
quick-unsaved = Alterações não salvas
quick-saved = Tudo salvo.
quick-first-name = Nome
quick-surname = Sobrenome
quick-xp = XP
quick-life = Vida
quick-mana = Mana
quick-armor = Armadura
quick-armor-sum = Vida + nível × 2 + XP + 1
quick-reset = Reset
quick-reset-title = Apagar a ficha?
quick-reset-hint = O formulário e o que está salvo serão apagados.
quick-yes = Sim
quick-to-hero = Transformar em herói
quick-level-cap = Um herói vai até o nível 20, e é nele que este começa.
quick-life-cap = Neste nível, a vida vai só até { $max }.
quick-leave-title = Salvar a ficha?
quick-leave-hint = O que você mudou nela ainda não foi salvo.
quick-leave-unsaved = Seguir sem salvar
