## Signing in

account-title = Account
door-who = Who goes there?
door-tale = Come in. An account can wait.
door-guest = Guest
door-guest-tale = Make an account, and your heroes come with you.
door-signed-in-tale = Your seat is kept on this device.
account-as-guest = Enter as a guest
account-have-one = I have an account
account-sign-in = Sign in
account-sign-up = Sign up
account-sign-out = Sign out
account-delete = Delete the account
account-delete-for-good = Delete for good
account-delete-hint = Its heroes, journals, campaigns and homebrew are erased. Old backups stay on the device until new ones replace them, but Taverna no longer opens the account in them. If you want a copy, export everything first, in Settings.
for-good = This cannot be undone.
account-plainly = Accounts stay on this device. A password separates the people who share it, but does not encrypt the file: anyone who can reach the file can read the heroes.

## Forms

account-email = E-mail
account-password = Password
account-current-password = Current password
account-new-password = New password ({ $shortest } characters or more)
account-show-password = Show the password
account-adopt =
    { $count ->
        [one] Keep the guest's hero
       *[other] Keep the guest's { $count } heroes
    }
account-forgot = I forgot my password
account-recover = Recover the account
account-change-password = Change the password
account-save-password = Save the password

## The recovery code

account-code = Recovery code
account-code-hint = Write it down somewhere safe. It is shown only now, and is the only way in if you forget your password. Any earlier code stops working.
account-copy = Copy
account-copied = Copied
account-not-copied = It could not be copied. Write it down.
account-code-kept = I have it
account-first-password = Password ({ $shortest } characters or more)
