## Signing in

account-title = Conta
door-who = Quem vem lá?
door-tale = Entre. A conta pode ficar para depois.
door-guest = Convidado
door-guest-tale = Crie uma conta, e seus heróis vão com você.
door-signed-in-tale = Sua cadeira está guardada neste aparelho.
account-as-guest = Entrar como convidado
account-have-one = Já tenho conta
account-sign-in = Entrar
account-sign-up = Criar conta
account-sign-out = Sair da conta
account-delete = Excluir a conta
account-delete-for-good = Excluir para sempre
account-delete-hint = Os heróis, os diários, as campanhas e o que você forjou são apagados. Os backups antigos ficam no aparelho até darem lugar aos novos, mas a Taverna não abre mais a conta neles. Se quiser uma cópia, exporte tudo antes, nos Ajustes.
for-good = Não dá para desfazer.
account-plainly = As contas ficam só neste aparelho. A senha separa as pessoas que o dividem, mas não criptografa o arquivo: quem tiver acesso a ele pode ler os heróis.

## Forms

account-email = E-mail
account-password = Senha
account-current-password = Senha atual
account-new-password = Nova senha ({ $shortest } ou mais caracteres)
account-show-password = Mostrar a senha
account-adopt =
    { $count ->
        [one] Ficar com o herói do convidado
       *[other] Ficar com os { $count } heróis do convidado
    }
account-forgot = Esqueci a senha
account-recover = Recuperar a conta
account-change-password = Trocar a senha
account-save-password = Salvar a senha

## The recovery code

account-code = Código de recuperação
account-code-hint = Anote em lugar seguro. Ele só aparece agora, e é o único jeito de entrar se você esquecer a senha. Qualquer código anterior deixa de valer.
account-copy = Copiar
account-copied = Copiado
account-not-copied = Não deu para copiar. Anote à mão.
account-code-kept = Já anotei
account-first-password = Senha ({ $shortest } ou mais caracteres)
