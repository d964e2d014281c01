- taught: ["Is there an Android app?", "can I install qBittorrent on my phone", "iOS version?"]
  answer: "There's no official Android or iOS app, and store apps using our name aren't ours. qBittorrent is desktop only."
  same: ["qbittorrent for android", "Does it work on iPhone?", "where's the apk", "do you have a mobile version"]
  other: ["is there a Mac app", "Do you have a phone number?", "can I install qBittorrent on a Raspberry Pi", "is there a Flatpak app"]
- taught: ["Why is my torrent stalled?", "download stuck at 0%", "it says stalled and nothing happens"]
  answer: "Stalled means no reachable peer has the data. Check the torrent has seeds, turn on DHT and PeX, let qBittorrent through your firewall, then Force reannounce."
  same: ["how do I fix stalled", "My torrents won't start downloading", "all my downloads show stalled", "added a torrent an hour ago and it hasn't moved"]
  other: ["the installer is stuck", "Has development stalled?", "I click the download link on your site and nothing happens", "why is my torrent seeding"]
- taught: ["How do I make downloads faster?", "why is my download speed so slow"]
  answer: "Make sure the alternative speed limits are off, forward your listening port, and cap upload at about 80% of your line. Torrents with few seeds will always be slow."
  same: ["best settings for speed", "I only get 200 KB/s on a gigabit connection", "how to speed up qbittorrent downloads", "Torrents are really slow, any tips?"]
  other: ["how do I limit my download speed", "Why is the app so slow to open?", "can I schedule speed limits", "why is your website so slow"]
- taught: ["How do I bind qBittorrent to my VPN?", "how to stop traffic if the VPN drops", "is there a kill switch"]
  answer: "Go to Tools > Options > Advanced > Network interface, pick your VPN adapter and restart. Transfers then stop whenever the VPN is down."
  same: ["make it only use my vpn connection", "How do I bind the network interface to Mullvad?", "can it stop downloading when my VPN disconnects", "vpn killswitch setup"]
  other: ["which VPN do you recommend", "How do I kill the process when it freezes?", "how do I set up a SOCKS5 proxy", "can I bind keyboard shortcuts"]
- taught: ["My antivirus flags the installer", "is qBittorrent a virus", "Windows Defender blocked it"]
  answer: "The official build has no malware. Some antivirus tools flag every torrent client as unwanted software. Download from this site, check the SHA-256, then allow it."
  same: ["does it contain malware", "Why does Defender say PUA detected?", "avast says the setup file is a threat", "is the installer safe"]
  other: ["does qBittorrent scan my downloads for viruses", "My ISP blocked torrents", "what do the flags in the peers tab mean", "which Windows installer should I pick"]
- taught: ["Is qBittorrent legal?", "can I get in trouble for using this"]
  answer: "The software is legal, and so is sharing files you have the right to share. Downloading or uploading copyrighted material without permission is illegal in most countries."
  same: ["is torrenting illegal", "Am I breaking the law by using qBittorrent?", "is it legal to use in the US", "could I be fined for torrenting"]
  other: ["what license is qBittorrent under", "I'm having trouble using the RSS feature", "is qBittorrent a registered legal entity", "is qBittorrent free"]
- taught: ["What's the default Web UI password?", "can't log in to the webui", "admin adminadmin doesn't work"]
  answer: "The username is admin. Since 4.6.1 there's no fixed default password: a temporary one is printed to the console or Docker log at startup. Log in with it and set your own."
  same: ["default login for the web interface", "Where do I find the temporary password in docker?", "what are the webui credentials", "fresh install of qbittorrent-nox is asking me for a username and password"]
  other: ["I can't log in to the forum", "What's the default Web UI port?", "the zip I downloaded wants a password", "do I need admin rights to install"]
- taught: ["How do I enable dark mode?", "is there a dark theme"]
  answer: "Go to Tools > Options > Behavior, set Color scheme to Dark and restart."
  same: ["dark mode?", "Can I make the interface black instead of white?", "how to switch to night mode", "where is the dark theme setting"]
  other: ["how do I enable anonymous mode", "What is super seeding mode?", "can I change the progress bar color", "is this part of the dark web"]
- taught: ["How do I add search plugins?", "the search tab says no plugins installed"]
  answer: "Turn on View > Search Engine, open the Search tab, click Search plugins and then Check for updates. You'll need Python installed."
  same: ["how to install search engines in qbittorrent", "Where do I get the search plugins?", "how do I set up the built in search", "search says I need to install plugins first"]
  other: ["how do I add trackers", "How do I search the forum?", "is there a Chrome plugin", "how do I close a search tab"]
- taught: ["How do I update without losing my torrents?", "do I need to uninstall before upgrading"]
  answer: "Close qBittorrent and run the new installer over the old one. Your torrents and settings are kept."
  same: ["how to upgrade to 5.2", "Will updating wipe my settings?", "can I just install the new version on top of the old one", "whats the right way to update qbittorrent"]
  other: ["how do I uninstall qBittorrent", "What's new in the latest update?", "how do I update a tracker URL", "when is the next update coming"]
- taught: ["How do I change the download folder?", "can I save files to another drive"]
  answer: "Set it in Tools > Options > Downloads > Default Save Path. For an existing torrent, right-click it and choose Set location."
  same: ["change default save location", "I want downloads to go to my external hard drive", "how do i choose where torrents are saved", "How do I make it download to D: instead of C:?"]
  other: ["where is the config folder", "How do I change the download order?", "can I install the program on another drive", "how do I set up a watched folder"]
- taught: ["How do I stop seeding automatically?", "can it stop uploading when the download finishes", "set a ratio limit"]
  answer: "In Tools > Options > BitTorrent > Seeding Limits, set a ratio or time and choose Stop torrent. A ratio of 0 stops as soon as the download completes."
  same: ["how to turn off seeding after download", "I don't want to keep sharing once it's complete", "stop torrents at ratio 2", "Can I limit how long it seeds?"]
  other: ["what does seeding mean", "Can it shut down my PC when the download finishes?", "how do I stop it starting automatically with Windows", "how do I improve my ratio"]
- taught: ["Magnet links don't open in qBittorrent", "how do I make it the default for magnet links"]
  answer: "Set qBittorrent as the handler for MAGNET in your system's default apps, then allow the prompt in your browser the next time you click one."
  same: ["clicking a magnet link does nothing", "Chrome keeps opening magnets in uTorrent instead", "how to associate magnet links", "how can I get firefox to send magnet links to qbittorrent"]
  other: ["what is a magnet link", "How do I copy the magnet link of a torrent?", "how do I restore the default settings", "qBittorrent doesn't open after a reboot"]
- taught: ["Does it run on Windows 7?", "which version works on Windows 8.1"]
  answer: "Current releases need Windows 10 or later. For Windows 7 or 8.1 use the 4.5.5 Qt5 build from the old release archive; it no longer gets fixes."
  same: ["last version for win7", "I'm still on Windows 8, can I use it?", "is windows 7 supported", "need a build for versions of Windows older than 10"]
  other: ["does it run on Windows 11", "Which version works on macOS Catalina?", "can it run as a Windows service", "does it open 7z files"]
- taught: ["Is there a portable version?", "can I run it from a USB stick without installing"]
  answer: "Yes. Copy the program folder anywhere and create a folder named profile next to qbittorrent.exe. It will keep all its settings there."
  same: ["portable mode?", "How do I make qBittorrent portable?", "do you have a no-install build for windows", "I'd like to carry the app and its settings on a flash drive"]
  other: ["which port should I forward", "Is there a FreeBSD port?", "is there a 32-bit version", "how do I make a bootable USB from an ISO I downloaded"]
