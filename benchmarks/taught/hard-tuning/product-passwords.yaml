- taught: ["I forgot my master password", "can you reset my master password", "how do I recover a lost master password"]
  answer: "There's no way to recover it. The file is encrypted with that password and we never have a copy."
  same: ["cant remember the password to my vault", "master password recovery", "It's been a year since I opened my database and the password is gone from my head. Any way back in?", "forgot my mastr pass, help"]
  other: ["how long should my master password be", "I forgot my Dropbox password", "can I recover an older version of an entry", "can KeeWeb remember my master password"]
- taught: ["how do I change my master password?"]
  answer: "Open the file, click its name in the bottom bar, type the new one under Settings and save."
  same: ["set a new master password", "where do i update the vault password", "I know my current database password but want a stronger one. How do I swap it?", "chnage master pw"]
  other: ["how do I change the theme?", "how often should I change my master password", "how do I change the password in one entry", "can I open a file without a master password"]
- taught: ["is there an Android app?", "do you have an iPhone app", "native mobile app"]
  answer: "No native app. Use the web version on your phone, or open the same file in KeePassDX or Strongbox."
  same: ["is keeweb in the play store", "ios app?", "Can I download this from the App Store on my phone?", "do u have an andriod version"]
  other: ["is there a Linux app?", "does it work in mobile browsers", "is there an Apple Watch app", "how do I store my phone's PIN"]
- taught: ["is there a browser extension?", "Chrome extension"]
  answer: "Yes, KeeWeb Connect, for Chrome, Firefox, Edge and Safari."
  same: ["do you have a firefox addon", "is there an add-on to fill logins in my browser", "I use Edge. Is there something I can add to it for KeeWeb?", "browser extention available?"]
  other: ["what file extension does it use", "does the web app run in any browser", "the Chrome extension won't connect", "is there a VS Code extension?"]
- taught: ["can I import from LastPass?", "how do I move my passwords from 1Password", "import CSV"]
  answer: "Export a CSV from your old manager, drag it onto KeeWeb and match up the columns. Delete the CSV afterwards."
  same: ["switching from bitwarden, how do i bring my logins", "migrate from lastpass", "I have 300 passwords saved in Dashlane. How do I get them in here?", "how to load a csv of passwords"]
  other: ["is KeeWeb better than LastPass?", "can I import my own icons", "how do I move an entry to another group", "was LastPass hacked"]
- taught: ["how do I export my passwords?"]
  answer: "In the file's settings choose Save to, then XML or HTML. Both are unencrypted, so handle them with care."
  same: ["can i get all my data out", "export to xml", "I'd like a readable dump of all my entries. Where's that option?", "exprot the vault"]
  other: ["how do I search my passwords?", "how do I export my app settings", "are there export restrictions on the encryption", "how do I hide my passwords"]
- taught: ["does it support YubiKey?", "can I unlock with a hardware key"]
  answer: "Yes, YubiKey challenge-response works in the desktop apps, though not in the web version."
  same: ["yubikey support?", "can i protect my vault with a yubi key", "I just bought a YubiKey 5. Will it work with KeeWeb on my laptop?", "are usb security keys supported"]
  other: ["I lost my YubiKey, what now", "does it support YubiKey in the web app?", "where can I buy a YubiKey", "can I store SSH keys"]
- taught: ["can it generate 2FA codes?", "TOTP support", "can it replace Google Authenticator"]
  answer: "Yes. Open an entry, click 'more', then 'One-time passwords', and scan the QR code or paste the secret."
  same: ["does it do one time codes", "otp?", "Can I keep my six-digit authenticator codes next to my logins?", "can i add totp to an entry"]
  other: ["can it generate passwords?", "can it sync with Google Drive", "my TOTP codes are being rejected", "can it receive SMS codes"]
- taught: ["what encryption does it use?", "how is my database encrypted"]
  answer: "AES-256 or ChaCha20, with the key derived by Argon2 or AES-KDF."
  same: ["which cipher", "is it aes 256", "Our security team wants to know what algorithms protect the file.", "what encrytion algorithm"]
  other: ["can I turn encryption off", "what license does it use?", "can it encrypt my hard drive", "how big can my database get"]
- taught: ["has KeeWeb been audited?"]
  answer: "Yes, an independent firm did a penetration test in 2020. The report is linked from our GitHub wiki."
  same: ["any third party security review", "has there been a pentest", "Have outside experts ever checked the code for security holes?", "independant audit?"]
  other: ["has KeeWeb been hacked?", "is there an audit log of who opened the file", "where can I read reviews of KeeWeb", "can it audit my passwords for weak ones"]
- taught: ["can I unlock with Touch ID?", "fingerprint unlock"]
  answer: "On a Mac, yes: turn on Touch ID in Settings > General. There's no biometric unlock on other systems."
  same: ["does it support biometrics", "touchid on macbook?", "Can I use my finger instead of typing the password every time?", "does windows hello work"]
  other: ["does it work on a touch screen", "how do I get in touch", "what's the fingerprint of your signing key", "can I unlock with a key file?"]
- taught: ["how do I make it lock automatically?", "auto lock after inactivity", "change the idle timeout"]
  answer: "Go to Settings > General > Auto lock. You can pick an idle time, or lock on minimize or sleep."
  same: ["can it lock itself when i walk away", "autolock setting", "It locks after just a few minutes, which is annoying. Can I make that longer?", "lock the vault when my laptop sleeps"]
  other: ["how do I make it update automatically?", "what's the shortcut to lock it right now", "I get a timeout error when syncing", "how do I make it start automatically"]
- taught: ["does it clear the clipboard?"]
  answer: "The desktop apps wipe it 15 seconds after you copy. The web app can't, because browsers don't allow it."
  same: ["how long does a copied password stay in the clipboard", "clipboard auto clear?", "After I copy a password, does it get erased or can it be pasted forever?", "is the clipbord wiped"]
  other: ["can I clear an entry's history?", "can I copy passwords on mobile", "copy to clipboard isn't working", "how do I clear the recent files list"]
- taught: ["can I share a database with my team?", "can several people use the same file", "family sharing"]
  answer: "Yes. Put the file in shared cloud storage and give everyone its password. There are no per-person permissions."
  same: ["can my wife and i use one vault", "multi user?", "We're five colleagues who need the same logins. Can we all use one database?", "are shared vaults possible"]
  other: ["do you share my data with third parties", "can I open several files at once", "who is on the KeeWeb team", "can I send one password by a temporary link"]
- taught: ["is there a Docker image?", "how do I self-host with Docker"]
  answer: "Pull antelle/keeweb from Docker Hub. It serves the web app on port 443."
  same: ["can i run it in a container", "docker?", "I'd like to deploy KeeWeb on my home server with Docker. What do I pull?", "official dokcer image name"]
  other: ["is there an image viewer?", "how do I hide the dock icon", "is there a Helm chart", "my Docker container keeps crashing"]
- taught: ["does it sync with iCloud?"]
  answer: "Not directly. On a Mac you can keep the file in your iCloud Drive folder and open it as a local file."
  same: ["icloud support", "can i store my vault in icloud drive", "I'm all in on Apple. Can I use their cloud for syncing?", "does keeweb work with i cloud"]
  other: ["does it sync with OneDrive?", "does it sync with Box?", "is it safer than iCloud Keychain", "how often does it sync"]
- taught: ["is there a portable version?", "can I run it from a USB stick"]
  answer: "Yes, download the Windows zip from the releases page and unpack it onto your drive."
  same: ["portable build for windows?", "does it work off a flash drive", "I'd like to carry the program on a thumb drive between PCs. Possible?", "do you have a portable exe"]
  other: ["is there a paid version?", "what port does it use", "my USB stick isn't recognised", "can I run it from the command line"]
- taught: ["can I open old .kdb files?", "does it support KeePass 1.x databases"]
  answer: "No, only kdbx. Convert the file in KeePass 2 first."
  same: ["kdb support?", "will my keepass 1 file work", "I have an ancient database ending in .kdb. Can KeeWeb read it?", "does it read the keepass classic format"]
  other: ["can I open .kdbx files?", "is it compatible with KeePass", "can I see old passwords", "can I download an old version of KeeWeb"]
- taught: ["how do I change the language?", "is it available in German", "other interface languages"]
  answer: "Settings > General > Language. German and French are built in, and you can install more translations from there."
  same: ["can i switch the ui to french", "language setting", "My father doesn't read English. Can the menus be in another language?", "where do i set the langauge"]
  other: ["what programming language is it written in", "how do I change the font size?", "how can I help translate it", "is it available on macOS"]
- taught: ["where do I report a bug?"]
  answer: "Open an issue at github.com/keeweb/keeweb/issues, with your version and the steps to reproduce it."
  same: ["found a glitch, who do i tell", "issue tracker link", "The app crashes when I rename a group and I'd like to let the developers know.", "how to file a bug reprot"]
  other: ["do you pay a bug bounty", "which bugs were fixed in the last release", "where do I donate?", "can I print a report of my entries"]
- taught: ["does it support passkeys?", "can I store passkeys"]
  answer: "Not yet. It's on the roadmap, with no date."
  same: ["passkey support?", "can it save webauthn credentials", "Google keeps asking me to create a passkey. Can KeeWeb hold it?", "when are pass keys coming"]
  other: ["does it support passphrases?", "what is a passkey", "can I store my passport scan", "does it support shortcut keys"]
- taught: ["can it check if my passwords were leaked?", "Have I Been Pwned integration"]
  answer: "Yes, switch on the Have I Been Pwned check under Settings > Audit. Only a short hash prefix leaves your device."
  same: ["does it warn about breached passwords", "hibp?", "Can KeeWeb tell me whether one of my passwords showed up in a data dump?", "is there a compromised password check"]
  other: ["will you notify me if your site has a data breach", "has KeeWeb ever leaked passwords?", "the app has a memory leak", "can it check if my passwords have expired?"]
- taught: ["I deleted an entry by accident", "how do I restore a deleted password", "undelete entry"]
  answer: "Look in Trash at the bottom of the sidebar and drag it back into a group. It stays there until you empty the trash."
  same: ["removed a login by mistake, can i get it back", "is there a recycle bin", "Oops, I just binned my bank entry. Is it gone for good?", "where do deleted items go"]
  other: ["how do I delete an entry", "I deleted my whole kdbx file by accident", "can I roll back an edit to an entry", "how do I restore default settings"]
- taught: ["does it make automatic backups?"]
  answer: "It can. Enable Backups in the file's settings and choose daily, weekly or on every save."
  same: ["how do i schedule backups", "auto backup option?", "I'd like spare copies of my database made regularly without thinking about it.", "can it back up my vault on each save"]
  other: ["does it do automatic updates?", "how do I restore from a backup", "where should I keep my Google backup codes", "can it back up my photos"]
- taught: ["do I need to create an account?", "where do I sign up"]
  answer: "There are no KeeWeb accounts. Just open the app and click New to create a file."
  same: ["is registration required", "how do i register", "Can I start using it without giving you my email?", "cant find the signup page"]
  other: ["do I need to install anything?", "how do I disconnect my Dropbox account", "do you have a Twitter account", "how do I add my bank account as an entry"]
- taught: ["is there a size limit for attachments?", "max attachment size"]
  answer: "No hard limit, but they're stored inside the database, so anything over about 10 MB slows down saving."
  same: ["how big a file can i attach", "is there a cap on attachment size", "I'd like to add a 50 MB PDF to an entry. Is that too large?", "attachement limit in mb"]
  other: ["how do I add attachments", "is there a length limit for generated passwords?", "how big is the installer", "how do I remove an attachment"]
- taught: ["does it run on Apple Silicon?"]
  answer: "Yes, there's a native arm64 build for M-series Macs."
  same: ["m1 support?", "is there an arm version for mac", "I just got an M3 MacBook Air. Will it run natively?", "works on m2 mac mini?"]
  other: ["does it run on a Raspberry Pi?", "does it need Rosetta on Apple Silicon?", "does it run on Windows", "does it run on Intel Macs"]
- taught: ["auto-type doesn't work on my Mac", "autotype types nothing on macOS"]
  answer: "Allow KeeWeb under System Settings > Privacy & Security > Accessibility, then restart the app."
  same: ["mac auto type broken", "since updating to sonoma autotype stopped", "On my MacBook I press the auto-type shortcut and no keys get entered. Any fix?", "what permission does auto-type need on macos"]
  other: ["auto-type doesn't work on Linux", "where can I test auto-type", "sync doesn't work on my Mac", "how do I change the auto-type sequence"]
- taught: ["what happens if I edit on two devices at once?", "how are sync conflicts handled", "will changes get overwritten when syncing"]
  answer: "The two versions are merged entry by entry. If both changed the same entry, the newer edit wins and the other stays in its history."
  same: ["conflict resolution?", "does it merge simultaneous edits", "I changed things on my laptop and my desktop while offline. Will I lose one set?", "which version wins if both pcs changed the file"]
  other: ["can I sync across devices", "how many devices can I use", "a shortcut conflicts with another app", "can I edit two entries at once?"]
- taught: ["how do I uninstall KeeWeb?"]
  answer: "Remove it like any other app, then delete the KeeWeb folder in your app data to clear the settings. Your kdbx files aren't touched."
  same: ["remove keeweb from my computer", "unistall steps", "I've decided not to use it. How do I get rid of the program completely?", "how to delete the desktop app"]
  other: ["how do I install KeeWeb?", "how do I uninstall a plugin", "how do I remove a tag", "how do I update KeeWeb"]
