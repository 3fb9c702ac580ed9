## The version and updates

settings-version = Versão
update-check = Procurar atualização
update-none = Esta é a versão mais recente.
update-offer = Versão { $version } disponível
update-title = Taverna { $version }
update-hint-install = A Taverna baixa a nova versão e reinicia. Seus heróis ficam como estão.
update-hint-link = Baixe a nova versão e instale por cima desta. Seus heróis ficam como estão.
update-install = Atualizar
update-open = Abrir a página
update-working = Atualizando…
update-later = Agora não
error-no-feed = Não deu para consultar as versões. Confira a conexão e tente de novo.
error-not-updated = A atualização não foi instalada, e esta versão continua como estava ({ $detail }).
