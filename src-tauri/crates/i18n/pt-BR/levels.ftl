## Taking a level

level-title = Nível { $level }
level-take = Subir para o nível { $level }
level-multiclass = Outra classe (multiclasse)
level-multiclass-title = Multiclasse
level-multiclass-hint = Pede 13 nos atributos principais da classe nova e das que você já tem.
level-asks = Pede { $scores }
level-unmet = Seus atributos não bastam para essa multiclasse. Combine com quem mestra.
level-face = Resultado do d{ $sides }
level-plus-constitution = no dado, { $bonus } de Constituição
level-may-swap = Pode trocar uma das antigas
level-difference = Antes e depois
level-loses = Perde:

## Experience

progress-how = Como se sobe de nível
progress-by-xp = Por XP
progress-by-milestones = Por marcos
progress-xp = XP
progress-gained = XP ganho
progress-add = Somar
progress-unreadable = Digite um número inteiro, como 450 ou 1.200.
progress-milestones-hint = Sem contar pontos: você sobe quando a história chegar lá.
progress-level-up = Subir de nível
progress-level-up-anyway = Subir de nível mesmo sem o XP
progress-level-down = Descer um nível
progress-level-down-hint = O herói perde tudo o que este nível trouxe. O XP fica.
progress-revise = Editar herói
level-choices =
    { $count ->
        [one] Ver a escolha
       *[other] Ver as { $count } escolhas
    }
level-earlier = Você já tem:
