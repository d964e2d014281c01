- taught: ["is there an Android app?", "qbittorrent for android"]
  answer: "No, we don't make one. Anything under our name on the Play Store isn't from us."
  same: ["can I install it on my Samsung phone", "do you have an apk", "Hi, is there an official version on Google Play?", "andriod version?"]
  other: ["is there a Flatpak app?", "is there an iPhone app?", "can I control my PC's downloads from my Android browser", "qbittorrent for synology"]
- taught: ["why is my torrent stalled?", "download stuck at stalled", "status says stalled and nothing happens"]
  answer: "It means no connected peer has the pieces you need. Check that there are seeds, force a reannounce, and make sure your firewall lets qBittorrent through."
  same: ["what does stalled mean", "all my torrents are staled", "I added a file an hour ago and it just sits there marked Stalled, what do I do?", "how to fix stalled downloads"]
  other: ["why is my torrent errored?", "has development stalled", "the installer is stuck", "how do I automatically remove stalled torrents"]
- taught: ["how do I bind qBittorrent to my VPN?"]
  answer: "Open Options > Advanced, set Network interface to your VPN adapter and restart. Transfers then stop whenever the VPN drops."
  same: ["make it only use the vpn connection", "how to set up a kill switch", "I use Mullvad and want torrents to stop if it disconnects. How?", "bind network interface to wireguard"]
  other: ["which VPN do you recommend?", "does qBittorrent come with a free VPN", "how do I set up a SOCKS5 proxy", "can I change the key bindings"]
- taught: ["what is the default Web UI password?", "webui first login"]
  answer: "The user is admin. A temporary password is printed to the console at each start until you set your own."
  same: ["default credentials for the web interface", "adminadmin doesn't work on my fresh install", "Just started qbittorrent-nox for the first time and the browser wants a login. What do I enter?", "initial web ui username and pasword"]
  other: ["what is the default Web UI port?", "I forgot my forum password", "does it have a web UI", "the zip I downloaded asks for a password"]
- taught: ["my antivirus flags the installer", "Windows Defender says qBittorrent is a PUA", "virus warning on setup"]
  answer: "Some scanners flag every torrent client. If you got it from our download page and the SHA-256 matches, it's a false positive."
  same: ["avast blocked the setup exe, is it malware?", "why does virustotal show detections for your installer", "Defender just quarantined qBittorrent. Should I be worried?", "installer detected as trojan"]
  other: ["does qBittorrent scan my downloads for viruses", "my antivirus flags a file I torrented", "what is the installer's checksum", "what do the flags in the peers tab mean"]
- taught: ["how do I turn on dark mode?"]
  answer: "Go to Options > Behavior and set Color scheme to Dark."
  same: ["dark theme", "the white window hurts my eyes, can I make it black", "is there a night mode", "where's the darkmode setting"]
  other: ["how do I turn on anonymous mode?", "how do I turn off dark mode", "does the forum have a dark mode", "how do I make the font bigger"]
- taught: ["how do I move my torrents to a new computer?", "migrate qbittorrent to another PC"]
  answer: "Quit qBittorrent, then copy its config folder and BT_backup folder to the same places on the new machine. Put the downloaded files at the same paths and everything resumes."
  same: ["got a new laptop, how do i transfer everything over", "carry my torrent list and settings to a different machine", "I'm replacing my desktop and don't want to lose my 300 seeds. What do I copy?", "pc to pc migration"]
  other: ["how do I move a torrent up the queue?", "migrate from uTorrent", "how do I create a new torrent", "can I control it from another computer"]
- taught: ["how do I stop seeding automatically?", "stop uploading when download finishes", "set a ratio limit"]
  answer: "Under Options > BitTorrent > Seeding Limits, choose a ratio or a time and set the action to Stop. A ratio of 0 stops as soon as the download completes."
  same: ["auto stop seeding", "I want torrents to quit sharing once they reach 2.0", "can it seed for just a day and then stop?", "dont want to seed after its done"]
  other: ["what is seeding?", "how do I limit upload speed", "shut down the PC when download finishes", "how do I improve my ratio"]
- taught: ["is qBittorrent legal?"]
  answer: "Yes, the software is legal. What you share with it is your responsibility, so stick to content you have the right to download."
  same: ["is it lawful to use this program", "am I legally allowed to use a torrent client", "My son installed this on our family PC. Is that within the law?", "is this app legal to have"]
  other: ["is qBittorrent illegal?", "is qBittorrent open source?", "is it legal to download new movies for free", "who is your legal contact"]
- taught: ["where do my downloads go?", "change the download folder"]
  answer: "Files are saved to your Downloads folder unless you change Default Save Path in Options > Downloads."
  same: ["default save location", "it finished but where is the file", "My C drive is nearly full, how do I make new torrents save to D?", "set a different download directory"]
  other: ["where do I download qBittorrent?", "where are the log files", "change the install folder", "can I download files in order"]
- taught: ["does it run on Windows 7?"]
  answer: "No, current releases need Windows 10 or later. The last one for Windows 7 was 4.5.5, which is in the old release archive."
  same: ["win7 supported?", "can I install 5.2 on windows seven", "I have an old laptop still on Windows 7 SP1, will the latest version work?", "is it compatible with win 7"]
  other: ["does it run on Windows 11?", "did you drop Windows 7 support?", "does it run on ChromeOS", "can it open 7z files"]
- taught: ["is there a portable version?", "run from a USB stick"]
  answer: "There's no separate download. Create a folder named profile next to the executable and it will keep all its settings there."
  same: ["portable mode", "how do I keep the program and its config on a flash drive", "I'd like to carry qBittorrent around on a thumb drive, is that doable?", "qbittorrent portible"]
  other: ["which port should I forward", "is there a FreeBSD port?", "how do I make a bootable USB from an ISO", "is there a 32-bit version?"]
- taught: ["will I lose my torrents if I update?", "does upgrading erase my settings"]
  answer: "No. Install the new version over the old one, and your torrents and settings stay as they are."
  same: ["does updating wipe the download list", "Going from 5.1 to 5.2, will I have to add everything again?", "will my config get reset by the upgrade", "do i loose anything when i update"]
  other: ["will I keep my torrents if I update?", "will I lose my torrents if I reinstall Windows?", "what's new in the latest update", "how do I turn off update notifications"]
- taught: ["how do I install search plugins?"]
  answer: "Turn on View > Search Engine, open the Search tab, then click Search plugins > Install a new one. You need Python installed."
  same: ["add a search plugin", "search tab says there aren't any plugins installed", "I've got a .py search plugin file, how do I load it?", "how to add more sites to the built in search"]
  other: ["how do I write my own search plugin", "how do I install on Ubuntu?", "is there a browser plugin", "can I search by category"]
- taught: ["what's the difference between the lt20 build and the normal one?", "which installer should I pick", "libtorrent 1.2 or 2.0"]
  answer: "Take the standard build unless you need BitTorrent v2 torrents. The lt20 build supports those, but can use more memory."
  same: ["should I get lt20", "There are two Windows downloads for 5.2.0, which is right for me?", "standard vs qt6 lt20", "any benefit to the libtorrent 2 build"]
  other: ["what's the difference between qBittorrent and Deluge?", "which Qt version does it use", "how do I build libtorrent", "which torrent should I pick from the results"]
- taught: ["do you collect any data about me?", "telemetry"]
  answer: "None. The program sends us no usage statistics, and we never see what you download."
  same: ["does qbittorrent track its users", "what info does the app send back to the developers", "I care about privacy. Do you guys log what I download?", "any analytics in the client?"]
  other: ["can my ISP see what I download?", "how do I add a tracker", "how much data have I uploaded", "can other peers see my IP"]
- taught: ["magnet links don't open in qBittorrent", "make it the default for magnet links"]
  answer: "Set qBittorrent as the handler for MAGNET in your system's default apps, then allow it when your browser asks."
  same: ["clicking a magnet does nothing", "chrome keeps sending magnets to utorrent instead", "How do I associate magnet URLs with your program?", "magent links launch the wrong app"]
  other: ["what is a magnet link", "how do I copy a torrent's magnet link", "magnet is stuck on downloading metadata", "qBittorrent won't open at all"]
- taught: ["can I use qBittorrent at my company?"]
  answer: "Yes, commercial use is allowed under the GPL, at no charge and on as many machines as you like."
  same: ["free for business use?", "We'd like to put it on 50 office PCs to distribute datasets. Does the licence allow that?", "is commercial use permitted", "ok to use in an enterprise"]
  other: ["which company owns qBittorrent?", "do I need to buy a licence for business use?", "can my company sponsor the project", "do you offer paid enterprise support"]
- taught: ["how do I uninstall it on Windows?", "remove qbittorrent from my PC"]
  answer: "Use Settings > Apps > qBittorrent > Uninstall. Your downloaded files are left alone."
  same: ["uninstall steps win 11", "how do i get rid of this program on windows", "I don't need it any more, how can I delete the app from my Windows laptop?", "unistall from windows 10"]
  other: ["how do I remove a torrent from the list", "how do I uninstall it on Ubuntu?", "how do I install it on Windows?", "remove qbittorrent from startup"]
- taught: ["do you have a Discord server?"]
  answer: "No, there's no official one. Please use the forum."
  same: ["discord?", "is there an official discord I can join", "Can I chat with the devs on Discord?", "qbit discrod invite link"]
  other: ["do you have a forum?", "can it send a Discord notification when a download ends", "can I run it on a headless server", "do you have a Twitter account"]
