## The names of figures, long and short

figure-armor-class = Classe de Armadura
figure-hit-points = Pontos de vida
figure-max-hit-points = Máximo de pontos de vida
figure-initiative = Iniciativa
figure-speed = Deslocamento
figure-proficiency = Bônus de proficiência
figure-score = Valor
figure-hit = Acerto
figure-damage = Dano
figure-uses = Usos
figure-load = Carga
figure-capacity = Capacidade de carga
short-armor-class = CA
short-hit-points = PV
short-speed = Desloc.
short-passive-perception = Percep.
short-proficiency = Prof.
short-max-hit-points = PV máx.
short-hit-dice = Dados de vida d{ $sides }
short-save = Resistência de { $ability }
short-attacks = Ataques por ação
short-slots = Espaços de { $level }º nível
short-pact-slots = Espaços de pacto
short-dc = CD
attack-off-hand = { $weapon } (outra mão)
reading-between = { $low } a { $high }

## Where a term comes from

source-hit-die = Nível { $level }: dado de vida de { $class }
rule-base-score = Valor base
rule-level = Pelo nível
rule-unarmored = Sem armadura
rule-passive = Base dos valores passivos
rule-advantage = Vantagem
rule-disadvantage = Desvantagem
rule-unarmed-strike = Golpe desarmado
rule-d20 = d20
rule-minimum = Mínimo

## Why a term does not count

ignored-beaten = vale o melhor
ignored-repeated = só conta uma vez
only-first-class = só na primeira classe
only-later-class = só em multiclasse
only-spellcaster = só para conjuradores
only-armor = só de armadura
only-no-armor = só sem armadura
only-no-heavy-armor = só sem armadura pesada
only-no-shield = só sem escudo
only-shield = só de escudo
only-melee = só corpo a corpo
only-ranged = só com armas à distância
only-strength = só atacando com Força
only-one-weapon-one-hand = só com uma única arma, em uma mão
only-two-hands = só com as duas mãos
only-weapon = só com uma arma
only-unarmed = só desarmado
only-simple = só com armas simples

## Problems and warnings

problem-open-choice = Falta escolher:
problem-missing-content = Conteúdo não encontrado:
problem-two-hands = { $item } exige duas mãos.
problem-two-hands-detail = Com o escudo, você não pode atacar com essa arma.
problem-too-weak = { $item } pede Força { $strength }.
problem-too-weak-detail = O peso reduz seu deslocamento.
problem-untrained = Sem proficiência: { $item }.
problem-untrained-armor-detail = Você rola Força e Destreza com desvantagem, e não conjura magias.
problem-untrained-weapon-detail = O ataque não soma seu bônus.
problem-overloaded = Carga demais.
problem-overloaded-detail = Deixe algo no baú.
problem-overfull = { $item } não aguenta tanto peso.
problem-unmet = Pré-requisito não cumprido:
problem-too-many-prepared = Magias preparadas demais:
problem-cannot-prepare = Pelas regras, não dá para preparar:
warning-replaces = { $item } volta para a mochila.
warning-disadvantage = Desvantagem em { $skill }.
warning-ends-concentration = Encerra a concentração em { $spell }.
warning-ends = Encerra: { $state }.
warning-concentration-save = Pede um teste de concentração, CD { $dc }.
warning-falls = O herói cai inconsciente.
warning-dies = O herói morre.

## Terms that come from a rule of the game

rule-base = Base
rule-override = Ajuste manual
rule-granted = Concedido
rule-size = Tamanho
rule-encumbered = Sobrecarga
rule-heavily-encumbered = Sobrecarga pesada
rule-pooled-slots = Classes somadas
rule-situation = A situação
rule-dice = Dados
rule-hit-die = Dado de vida
rule-damage = Dano
rule-immunity = Imunidade
rule-resistance = Resistência
rule-vulnerability = Vulnerabilidade
rule-temporary-hit-points = PV temporários
problem-asks = { $name } pede { $scores }
problem-is-for = { $name } é para { $who }
ignored-untrained = sem treinamento
