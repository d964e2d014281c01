- taught: ["Darf ich meinen Hund mitbringen?", "sind Hunde erlaubt"]
  answer: "Ja, angeleinte Hunde sind drinnen wie draußen willkommen. Einen Wassernapf haben wir auch."
  same: ["seid ihr hundefreundlich", "mit hund ok?", "Hallo, wir haben einen kleinen Dackel. Kann er mitkommen?", "dürfen vierbeiner mit rein"]
  other: ["Darf ich meine Katze mitbringen?", "sind Hunde verboten?", "gibt es einen Hundeauslauf in der Nähe", "habt ihr Hot Dogs"]
- taught: ["Kann ich mit Karte zahlen?", "nehmt ihr EC-Karte", "welche Zahlungsarten gibt es"]
  answer: "Wir nehmen Bargeld, Girocard, Visa und Mastercard, Karten ab 10 €."
  same: ["geht kreditkarte", "nur barzahlung?", "Muss ich vorher zum Geldautomaten oder akzeptieren Sie Visa?", "wie kann man bei euch bezalen"]
  other: ["Kann ich die Karte sehen?", "ich habe meine EC-Karte bei euch vergessen", "können wir getrennt zahlen", "was zahle ich für einen Cappuccino"]
- taught: ["Wo kann ich parken?"]
  answer: "Eigene Stellplätze haben wir nicht. Am einfachsten ist das Parkhaus an der Kantstraße, fünf Minuten zu Fuß."
  same: ["gibt es parkplätze", "parkhaus in der nähe?", "Wir kommen mit dem Auto aus Potsdam, wo stellen wir es am besten ab?", "habt ihr einen kundenparkplaz"]
  other: ["gibt es einen Park in der Nähe", "was kostet das Parkhaus pro Stunde", "wo kann ich mein Fahrrad anschließen", "welche U-Bahn ist in der Nähe"]
- taught: ["Wie reserviere ich einen Tisch?", "kann man online reservieren"]
  answer: "Reservierungen nehmen wir nur telefonisch an, unter 030 37467494, am besten ab 16 Uhr."
  same: ["tisch für 2 am freitag buchen", "reservierung per mail möglich?", "Guten Tag, wir würden gern für morgen Abend Plätze vorbestellen. Wie geht das?", "wo kann ich resevieren"]
  other: ["wie lange haltet ihr den Tisch bei Verspätung frei", "kostet es etwas, eine Reservierung abzusagen", "kann man online bewerten", "wie viele Tische habt ihr"]
- taught: ["Habt ihr eine Terrasse?", "kann man draußen sitzen", "gibt es Außenplätze"]
  answer: "Ja, von April bis Oktober stehen acht Tische vor dem Haus."
  same: ["außenbereich vorhanden?", "kann man bei euch im freien essen", "Bei dem schönen Wetter würden wir gern an der frischen Luft frühstücken. Geht das?", "habt ihr ne terasse"]
  other: ["ist die Terrasse beheizt", "kann man nur drinnen sitzen?", "hat die Terrasse Abendsonne", "wie lange darf man sitzen bleiben"]
- taught: ["Gibt es glutenfreie Gerichte?", "habt ihr was ohne Gluten"]
  answer: "Ja, das Risotto, die Bowl und alle Omelettes. Glutenfreies Brot gibt es für 1,50 € Aufpreis."
  same: ["glutenfrei möglich?", "ich vertrage kein gluten, kann ich bei euch essen", "Meine Freundin muss auf Gluten verzichten. Findet sie bei Ihnen etwas?", "habt ihr glutenfreis brot"]
  other: ["Gibt es laktosefreie Gerichte?", "habt ihr glutenfreies Bier", "kocht ihr mit Glutamat", "habt ihr ein Dessert ohne Ei"]
- taught: ["Habt ihr Hafermilch?"]
  answer: "Ja, Hafer- und Sojadrink, beides ohne Aufpreis."
  same: ["gibt es pflanzenmilch", "cappuccino mit sojamilch möglich?", "Ich trinke keine Kuhmilch. Haben Sie eine Alternative für den Kaffee?", "latte mit hafer geht?"]
  other: ["Habt ihr Haferbrei?", "kostet Hafermilch extra?", "was kostet ein Latte macchiato", "habt ihr Milchreis"]
- taught: ["Liefert ihr auch?", "seid ihr bei Lieferando", "kann ich Essen nach Hause bestellen"]
  answer: "Nein, einen Lieferdienst haben wir nicht, auch nicht über Apps."
  same: ["lieferservice?", "kann man über wolt bestellen", "Ich liege krank im Bett, bringen Sie die Suppe auch vorbei?", "liefern sie nach charlottenburg"]
  other: ["wer liefert euch das Fleisch", "seid ihr bei Instagram", "kann ich Essen zum Abholen bestellen", "ruft ihr mir ein Taxi nach Hause"]
- taught: ["Verkauft ihr Gutscheine?", "Geschenkgutschein kaufen"]
  answer: "Ja, über jeden Betrag ab 20 €, direkt bei uns am Tresen."
  same: ["gibt es gutscheine", "kann man ein essen bei euch verschenken", "Ich möchte meinen Eltern ein Frühstück bei Ihnen schenken. Haben Sie Geschenkkarten?", "gutschien erhältlich?"]
  other: ["wie lange ist mein Gutschein gültig", "nehmt ihr Groupon-Gutscheine an", "ich habe meinen Gutschein verloren", "Verkauft ihr Kaffeebohnen?"]
- taught: ["Ist das Restaurant barrierefrei?"]
  answer: "Der Eingang und der Gastraum sind ebenerdig. Zur Toilette führen leider drei Stufen."
  same: ["komme ich mit dem rollstuhl rein", "rollstuhlgerecht?", "Meine Mutter geht am Rollator. Gibt es bei Ihnen Treppen?", "ist das wc behindertengerecht"]
  other: ["Ist das Restaurant klimatisiert?", "ist der S-Bahnhof barrierefrei", "gibt es die Karte in Blindenschrift", "habt ihr eine Bar"]
- taught: ["Habt ihr Hochstühle?", "gibt es Kinderstühle"]
  answer: "Ja, drei Stück. Sagen Sie kurz Bescheid, dann stellen wir einen bereit."
  same: ["babystuhl vorhanden?", "gibt es einen sitz für unser kleinkind", "Unsere Tochter ist zehn Monate alt. Haben Sie einen passenden Stuhl für sie?", "hochstul da?"]
  other: ["gibt es Kindergerichte", "Habt ihr einen Wickeltisch?", "muss ich einen Hochstuhl selbst mitbringen?", "habt ihr Stehtische"]
- taught: ["Was kostet die Raummiete?", "wie teuer ist es, den Raum zu mieten", "Preis für den Veranstaltungsraum"]
  answer: "150 € pro Abend. Ab 600 € Verzehr entfällt die Miete."
  same: ["raum kosten?", "was nehmt ihr für den raum", "Wir planen einen Teamabend. Mit welcher Gebühr müssen wir für den Raum rechnen?", "wieviel miete für den saal"]
  other: ["kann man bei euch einen Raum mieten", "Was kostet die Käseplatte?", "hat der Raum einen Beamer", "bis wie viel Uhr darf man im Raum feiern"]
- taught: ["Wie viele Personen passen in den Raum?", "maximale Gästezahl für eine Feier"]
  answer: "28 an Tischen, bei einem Stehempfang bis zu 40."
  same: ["kapazität vom raum", "reicht der platz für 25 leute", "Zu meinem Sechzigsten kommen etwa 35 Gäste. Passen die alle hinein?", "mit wievielen leuten kann man bei euch feiern"]
  other: ["für wie viele Personen reicht die mediterrane Platte", "kann ich bei euch Geburtstag feiern", "wie viele Personen arbeiten bei euch", "darf man den Raum dekorieren"]
- taught: ["Darf ich eine eigene Torte mitbringen?"]
  answer: "Ja, gern. Wir berechnen 2 € Tellergeld pro Gast."
  same: ["kann ich meinen geburtstagskuchen selbst mitbringen", "eigener kuchen erlaubt?", "Meine Oma backt für die Feier. Dürfen wir ihren Kuchen bei Ihnen servieren?", "torte vom konditor mitbringen ok"]
  other: ["kann ich bei euch eine Torte bestellen", "Darf ich eigene Musik mitbringen?", "habt ihr Kuchen", "ist das Mitbringen einer Torte kostenlos?"]
- taught: ["Kann ich eigenen Wein mitbringen?", "wie hoch ist das Korkgeld"]
  answer: "Das geht, gegen 15 € Korkgeld pro Flasche."
  same: ["korkgeld?", "dürfen wir unsere eigene flasche rotwein trinken", "Wir haben noch einen Barolo von unserer Hochzeit. Könnten wir den bei Ihnen öffnen?", "mitgebrachter wein erlaubt"]
  other: ["was kostet eine Flasche Trebbiano", "Kann ich Wein für zu Hause kaufen?", "wie hoch ist das übliche Trinkgeld", "der Wein hatte Kork"]
- taught: ["Gibt es WLAN?"]
  answer: "Ja, kostenlos. Das Passwort steht auf der Tafel am Tresen."
  same: ["habt ihr wifi", "internet für gäste?", "Ich müsste beim Frühstück ein paar Mails schreiben. Komme ich bei Ihnen ins Netz?", "w-lan vorhanden"]
  other: ["Gibt es Steckdosen?", "kostet das WLAN etwas?", "wie schnell ist das WLAN", "eure Internetseite lädt nicht"]
- taught: ["Bis wann gibt es abends warme Küche?", "wann ist Küchenschluss", "letzte Bestellung am Abend"]
  answer: "Die Küche nimmt bis 21:45 Uhr Bestellungen an."
  same: ["wie lange kann man abends essen bestellen", "küche bis wann", "Wir kommen erst gegen halb zehn aus dem Kino. Bekommen wir dann noch etwas Warmes?", "kriegt man um 22 uhr noch was zu essen"]
  other: ["wann ist Kuchenzeit", "ab wann habt ihr abends geöffnet", "welche warmen Getränke gibt es", "wer ist der Küchenchef"]
- taught: ["Habt ihr an Weihnachten geöffnet?", "Öffnungszeiten Weihnachten"]
  answer: "Heiligabend bleibt zu. Am 25. und 26. Dezember sind wir von 12 bis 21 Uhr da."
  same: ["heiligabend offen?", "kann man am ersten weihnachtstag bei euch essen", "Wir sind am 26.12. in Berlin. Haben Sie da auf?", "seid ihr über weinachten da"]
  other: ["Habt ihr an Ostern geöffnet?", "Öffnungszeiten Silvester", "gibt es zu Weihnachten Gans", "habt ihr montags geöffnet"]
- taught: ["Sucht ihr Personal?", "kann ich mich als Kellnerin bewerben"]
  answer: "Ja, für Service und Spülküche, auch als Minijob. Schicken Sie uns einfach eine kurze E-Mail."
  same: ["habt ihr offene stellen", "minijob frei?", "Ich bin Student und würde gern am Wochenende bei Ihnen arbeiten. Geht da was?", "stellt ihr aushilfen ein"]
  other: ["wie viel verdient man bei euch als Kellnerin", "spricht das Personal Englisch", "ich möchte mich über einen Kellner beschweren", "kann ich bei euch am Laptop arbeiten"]
- taught: ["Ist das Fleisch halal?"]
  answer: "Nein, wir haben kein halal-zertifiziertes Fleisch."
  same: ["habt ihr halal gerichte", "hähnchen helal?", "Wir essen nur nach islamischen Regeln geschlachtetes Fleisch. Haben Sie so etwas?", "ist euer rind halal"]
  other: ["Ist das Fleisch aus der Region?", "welches Fleisch ist in den Tortellini", "gibt es Gerichte ohne Schweinefleisch", "kennt ihr ein Halal-Restaurant in der Nähe"]
- taught: ["Was gibt es für Veganer?", "vegane Optionen", "habt ihr vegane Gerichte"]
  answer: "Die Vege Bowl ist vegan, die Auberginen machen wir auf Wunsch ohne Skyr. Zum Frühstück gibt es Avocadobrot."
  same: ["vegan?", "kann man bei euch rein pflanzlich essen", "Mein Sohn isst keine tierischen Produkte. Was könnte er bestellen?", "ist die bowl vegan"]
  other: ["ist der Wein vegan", "Was gibt es für Diabetiker?", "was kostet die Vege Bowl", "habt ihr Fischgerichte"]
- taught: ["Darf man bei euch rauchen?", "gibt es einen Raucherbereich"]
  answer: "Nur draußen vor der Tür, dort stehen Aschenbecher."
  same: ["wo kann ich eine rauchen", "raucherraum?", "Mein Mann braucht nach dem Essen seine Zigarette. Wo geht das?", "ist rauchen drinnen erlaubt"]
  other: ["habt ihr Räucherlachs", "verkauft ihr Zigaretten", "Darf man bei euch fotografieren?", "gibt es einen Spielbereich"]
- taught: ["Macht ihr Catering?"]
  answer: "Nein, wir kochen nur hier im Haus. Für Buffets außer Haus ist unsere Küche zu klein."
  same: ["habt ihr einen partyservice", "catering für firmenevent möglich?", "Könnten Sie bei unserer Gartenparty das Buffet ausrichten?", "bietet ihr cattering an"]
  other: ["Macht ihr Kochkurse?", "könnt ihr einen Caterer empfehlen", "macht ihr Geburtstagsfeiern", "habt ihr ein Katerfrühstück"]
- taught: ["Gibt es ein Frühstücksbuffet?", "habt ihr Brunch-Buffet", "all you can eat Frühstück"]
  answer: "Nein, bei uns wird alles à la carte bestellt und frisch zubereitet."
  same: ["sonntagsbuffet?", "kann man sich morgens am buffet bedienen", "Bieten Sie am Wochenende Brunch zum Festpreis mit Selbstbedienung an?", "habt ihr frühstücksbüffet"]
  other: ["gibt es Frühstück?", "ist das Frühstück à la carte?", "was kostet das Käse Frühstück", "gibt es Sekt zum Frühstück"]
- taught: ["Gibt es Live-Musik?", "spielen bei euch Bands"]
  answer: "Jeden ersten Donnerstag im Monat spielt ab 19:30 Uhr ein Jazz-Duo."
  same: ["livemusik?", "wann ist bei euch das nächste konzert", "Wir mögen Musiker beim Abendessen. Tritt bei Ihnen manchmal jemand auf?", "habt ihr jazzabende"]
  other: ["Gibt es Live-Fußball?", "wie kann sich meine Band bei euch bewerben", "kostet die Live-Musik Eintritt", "kann man bei euch Karten spielen"]
- taught: ["Gibt es einen Dresscode?"]
  answer: "Kommen Sie einfach so, wie Sie sich wohlfühlen."
  same: ["was soll ich anziehen", "kleiderordnung?", "Sind Jeans und Turnschuhe am Abend in Ordnung?", "muss man sich schick machen"]
  other: ["Gibt es einen Rabattcode?", "welches Dressing ist auf der Bowl", "gibt es eine Garderobe", "gibt es einen QR-Code für die Karte"]
- taught: ["Ich habe meinen Schal bei euch vergessen", "habt ihr eine Fundkiste", "Handy im Restaurant liegen lassen"]
  answer: "Fundsachen heben wir vier Wochen am Tresen auf. Rufen Sie kurz an und beschreiben Sie das Stück."
  same: ["wurde ein schlüssel gefunden", "fundsachen", "Seit dem Essen gestern vermisse ich meine Brille. Liegt sie vielleicht bei Ihnen?", "hab meine jacke hängen lassen"]
  other: ["ich habe vergessen, für wann ich reserviert habe", "kann ich mein Handy im Restaurant laden", "wie finde ich euch", "ihr habt gestern mein Dessert vergessen"]
- taught: ["Bekomme ich einen Bewirtungsbeleg?", "Rechnung für Geschäftsessen"]
  answer: "Ja, sagen Sie es beim Bezahlen, dann drucken wir ihn mit Ihrer Firmenanschrift aus."
  same: ["bewirtungsbeleg möglich?", "stellt ihr einen beleg fürs finanzamt aus", "Ich lade Kunden ein und möchte das Essen absetzen. Gibt es dafür den passenden Nachweis?", "kann ich einen spesenbeleg auf die firma kriegen"]
  other: ["auf meiner Rechnung ist ein Fehler", "eignet sich euer Raum für ein Meeting", "habt ihr belegte Brötchen", "gibt es Firmenrabatt"]
- taught: ["Gibt es kostenloses Leitungswasser?"]
  answer: "Ein Glas zum Kaffee oder Wein ist gratis, die Karaffe kostet 2 €."
  same: ["was kostet leitungswasser", "kann ich wasser aus dem hahn bekommen", "Wir brauchen kein Flaschenwasser. Bringen Sie auch eine Karaffe?", "kranwasser umsonst?"]
  other: ["was kostet das San Pellegrino", "Gibt es kostenloses Brot?", "habt ihr Wasser mit Kohlensäure", "wer hat bei euch die Leitung"]
- taught: ["Woher kommt der Name Kleine Charlotte?", "wer ist Charlotte"]
  answer: "Von unserem Kiez Charlottenburg, und ein bisschen auch von der Tochter unseres Chefs."
  same: ["warum heißt ihr so", "nach wem ist das restaurant benannt", "Mich würde interessieren, wie Sie auf den Namen gekommen sind.", "bedeutung vom namen"]
  other: ["Woher kommt der Lachs?", "wer ist Nimal", "seit wann gibt es die Kleine Charlotte", "was ist der Kleine Franzose"]
