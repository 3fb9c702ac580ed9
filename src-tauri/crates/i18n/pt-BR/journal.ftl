## Refusals

error-page-not-found = Essa página não está no diário.

## Pages

tab-journal = Diário
page-session = Sessão
page-npc = NPC
page-place = Lugar
page-quest = Missão
page-note = Nota
quest-open = Aberta
quest-done = Cumprida
quest-failed = Falhou
quest-abandoned = Largada
section-summary = Resumo
section-npcs = NPCs
section-places = Lugares
section-quests = Missões
section-treasure = Tesouro
section-notes = Notas
day-long = { $day } de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
    } de { $year }

## The list of pages

journal-all = Tudo
journal-sessions = Sessões
journal-kinds = Tipo de página
journal-search = Buscar no diário
journal-empty-title = Páginas em branco
journal-empty-text = Anote a sessão de hoje. Escreva @ antes de um nome, e o diário liga gente, lugares e missões.
journal-pick-title = Escolha uma página
journal-pick-text = Ou comece a sessão de hoje.
journal-none-of-kind = Nenhuma página desse tipo ainda.
journal-damaged = Uma página está danificada: { $title }.
journal-damaged-hint = Restaure um backup, nos Ajustes, para tê-la de volta.
journal-new-session = Nova sessão
journal-new-other = Outra
journal-new-title = Nova página
journal-session-title = Sessão { $number }
journal-untitled = Sem título
journal-deleted = Página na lixeira: { $title }
journal-delete = Mandar para a lixeira
journal-in-bin = Esta página está na lixeira.

## A page

journal-title = Título
journal-name = Nome
journal-date = Data
journal-state = Situação
journal-saved = Salvo
journal-saving = Salvando…
journal-unsaved = Não foi salvo.
journal-unsaved-page = Ainda não foi salvo: { $title }.
journal-open = Abrir
journal-hint-summary = O que aconteceu?
journal-hint-npcs = @Nome, e o que queria
journal-hint-places = @Lugar, e o que há por lá
journal-hint-quests = @Missão, e em que pé ficou
journal-hint-treasure = 150 PO, 2 poções de cura
journal-hint-notes = Escreva à vontade. Use @ para citar alguém.
journal-suggestions = Citar
journal-quick-note = Nota rápida
journal-quick-done = Pronto
journal-quick-hint = Vai para o diário enquanto você escreve.

## Links

journal-mentions = Cita
journal-create = Criar “{ $name }”
journal-appears-in = Aparece em
journal-appears-nowhere = Em nenhuma página ainda. Escreva @{ $name } em uma sessão.
journal-relations = Relações
journal-relation-how = Relação
journal-relation-hint = irmã de, mora em…
journal-relation-with = Com
journal-relation-add = Ligar
journal-relation-remove = Desfazer a relação com { $name }
journal-relation-needs = Crie outro NPC, lugar ou missão para ligar a esta página.

## Treasure

journal-take = Pegar
journal-taken = Pego
journal-unknown-item = Vira um item seu, na Forja
