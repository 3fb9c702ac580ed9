## Chapters

chapter-identity = Identidade
chapter-origin = Origem
chapter-path = Caminho
chapter-abilities = Atributos
chapter-skills = Perícias
chapter-gear = Equipamento
chapter-awakening = Despertar
creator-chapters = Capítulos
creator-chapter = Capítulo { $number } de { $count }
creator-leave = Sair e guardar o rascunho

## Identity, origin and path

creator-name = Nome do herói
creator-name-tale = Toda lenda começa por um nome.
creator-name-hint = Como vão chamar você?
creator-nameless = Sem nome
creator-rules = Regras de 2014 (SRD 5.1)
creator-race = Raça
creator-race-ask = De onde você vem?
creator-race-tale = Escolha o seu povo.
creator-all-abilities = { $bonus } em tudo
creator-size = Tamanho
creator-class = Classe
creator-class-ask = Como você luta?
creator-class-tale = Escolha o seu caminho.
creator-hit-die = Dado de vida
creator-hit-die-of = d{ $sides } de vida
creator-saves = Resistências

## Abilities, skills and gear

creator-array = Conjunto padrão
creator-array-hint = Cada número vale para um atributo. Toque em outro para trocar os dois de lugar.
creator-suggest = Usar a sugestão da classe
creator-suggested = Sugestão da classe
creator-increase = { $bonus } da raça
creator-picked = { $picked } de { $count }
creator-change = Trocar
creator-needs-class = Escolha primeiro o seu caminho.

## Summary and awakening

creator-summary = Resumo
creator-so-far = Sua lenda até aqui
creator-first-level = No 1º nível
creator-open = Ainda falta
creator-forge = Forjar herói
