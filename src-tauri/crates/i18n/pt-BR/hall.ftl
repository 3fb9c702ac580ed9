## Used on every screen

app-name = Taverna
back = Voltar
close = Fechar
loading = Carregando…

## Home

home-tale = Puxe uma cadeira. A lenda é sua.
home-enter = Entrar na taverna
home-doors = Salões
door-heroes-hint = Suas fichas
door-forge = Novo herói
door-forge-hint = Forje o seu

## Hero list

roster-title = Heróis
roster-last-played = Jogou por último
roster-played-at = Jogado em { $when }
roster-forge = Forjar novo herói
roster-empty-title = A mesa está posta
roster-empty-text = Toque em um herói pronto para jogar já, ou forje o seu.
roster-unreadable =
    { $count ->
        [one] Um herói não pôde ser lido. Os dados dele continuam guardados.
       *[other] { $count } heróis não puderam ser lidos. Os dados deles continuam guardados.
    }

## Settings

settings-title = Ajustes
settings-language = Idioma
language-device = Do aparelho
language-portuguese = Português
language-english = English
settings-theme = Tema
theme-brasa-heroica = Brasa Heróica
theme-arcano-frio = Arcano Frio
theme-bosque-feerico = Bosque Feérico
theme-veu-sombrio = Véu Sombrio
theme-lua-de-sangue = Lua de Sangue
theme-mare-abissal = Maré Abissal
theme-ouro-de-dragao = Ouro de Dragão
theme-geada-de-ferro = Geada de Ferro
settings-motion = Cenário
motion-adaptive = Animado
motion-still = Parado
settings-motion-hint = O cenário só se move enquanto o aparelho dá conta, e descansa quando você descansa.
settings-motion-slow = A animação pesou neste aparelho, então o cenário fica parado por hoje.
settings-credits = Créditos
credits-rules = Inclui material do System Reference Document 5.1, da Wizards of the Coast LLC (dnd.wizards.com/resources/systems-reference-document), sob a licença Creative Commons Atribuição 4.0 (creativecommons.org/licenses/by/4.0), resumido e traduzido.
credits-icons = Ícones de game-icons.net, por Lorc, Delapouite e colaboradores, sob a licença CC BY 3.0.
credits-fonts = Fontes Cinzel, Chakra Petch, Inter e MedievalSharp, sob a SIL Open Font License 1.1.
less = Menos
more = Mais
done = Pronto
none-found = Nada com esse nome.

## Finding, copying and deleting heroes

roster-search = Buscar por nome, raça ou classe
roster-none-found = Ninguém por aqui atende por esse nome.
roster-ready = Heróis prontos
roster-menu = Opções de { $name }
roster-copy = Duplicar
roster-copy-name = { $name } (cópia)
roster-delete = Mandar para a lixeira
roster-deleted = { $name } foi para a lixeira.
roster-bin = Lixeira
roster-bin-hint = Quem está aqui fica guardado, com todo o histórico, até você chamar de volta.
roster-restore = Restaurar
bin-empty = Esvaziar a lixeira
bin-empty-title = Esvaziar a lixeira?
bin-empty-verb = Esvaziar
bin-empty-heroes = { $count ->
    [one] 1 herói some para sempre, com o histórico e o diário.
   *[other] { $count } heróis somem para sempre, com o histórico e o diário.
}
bin-empty-pages = { $count ->
    [one] 1 página some para sempre.
   *[other] { $count } páginas somem para sempre.
}
search = Buscar

## Settings for play

settings-units = Medidas
units-metric = Metros e quilos
units-imperial = Pés e libras
settings-dice = Dados
dice-mode-cinematic = Animados
dice-mode-instant = Na hora
dice-mode-real = De verdade
settings-stay-awake = Manter a tela acesa na ficha
door-quick-hint = Só o essencial
door-trivia-hint = Teste seu saber
door-arena-hint = Suba de patente
settings-mode = Modo
mode-system = Sistema
mode-light = Claro
mode-dark = Escuro
skip-to-content = Pular para o conteúdo
life-announced = Pontos de vida: { $now } de { $max }{ $temporary ->
        [0] {""}
       *[other] , mais { $temporary } temporários
    }
credits-rules-2024 = Inclui material do System Reference Document 5.2.1 (“SRD 5.2.1”), da Wizards of the Coast LLC, disponível em https://www.dndbeyond.com/srd. O SRD 5.2.1 está sob a licença Creative Commons Atribuição 4.0 Internacional, disponível em https://creativecommons.org/licenses/by/4.0/legalcode. O material foi resumido e traduzido.
