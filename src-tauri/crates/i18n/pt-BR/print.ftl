## The printed sheet

print-title = { $name } — ficha de personagem
print-page = Página { $page } de { $pages }
print-continued = { $title } (continuação)
print-classes = Classe e nível
print-xp = Experiência
print-xp-of = { $points } de { $next }
print-max = PV máximos
print-current = PV atuais
print-hit-dice = Dados de vida
print-death-saves = Testes contra a morte
print-successes = Sucessos
print-failures = Falhas
print-advantage = vant.
print-disadvantage = desv.
print-failure = falha
print-attack = Arma ou truque
print-carried = Na mochila
print-critical = Crítico com { $from }–20
print-unlimited = Sem limite
print-states = Condições e efeitos
print-stage = nível { $stage }
print-training = Proficiências e idiomas
print-notes = Anotações
print-quantity = Qtd.
print-load = { $load } de { $capacity }
print-magic-items = Itens mágicos e especiais
print-spellcasting = Conjuração
print-slots = Espaços de magia
print-ready = Prontas para conjurar
print-prepared = Preparadas: { $count } de { $max }
print-ready-mark = Preparada ou conhecida
print-unready-mark = Não preparada
print-always-prepared = Sempre preparada
print-spell-attack = ataque { $bonus }
print-material = Material: { $material }
print-concentration = Concentração, até { $duration }
print-uses =
    { $count ->
        [one] gasta 1 uso
       *[other] gasta { $count } usos
    }
print-slot-level = { $level }º
combat-one-hand = Uma mão
