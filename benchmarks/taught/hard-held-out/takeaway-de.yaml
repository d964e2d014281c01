- taught: ["Liefert ihr auch?", "gibt es einen Lieferservice", "kann man nach Hause bestellen"]
  answer: "Nein, normale Bestellungen gibt es nur zum Abholen oder zum Essen bei uns."
  same: ["liefert ihr nach hause", "Hallo, könnt ihr mir zwei Döner vorbeibringen?", "habt ihr nen Bringdienst", "Lieferung möglich?"]
  other: ["Wer liefert euer Fleisch?", "Gibt es nur Abholung?", "gibt es einen Buffet-Service", "kann man telefonisch vorbestellen"]
- taught: ["Kann ich mit Karte zahlen?", "nehmt ihr EC"]
  answer: "Ja, mit Girocard, Visa, Mastercard und auch kontaktlos mit dem Handy."
  same: ["kartenzahlung möglich?", "Ich hab kein Bargeld dabei, geht das trotzdem?", "akzeptiert ihr Kreditkarten", "kann man bei euch bargeldlos bezalen"]
  other: ["Wo finde ich die Karte mit den Gerichten?", "Kann ich mit PayPal zahlen?", "Nehmt ihr nur Bargeld?", "ab welchem Betrag geht Kartenzahlung"]
- taught: ["Ist das Fleisch halal?"]
  answer: "Ja, unser gesamtes Fleisch ist halal-zertifiziert. Das Zertifikat hängt an der Theke."
  same: ["halal?", "ist euer döner helal", "Wir sind Muslime, können wir das Fleisch bei euch essen?", "Wird das Fleisch nach islamischen Regeln geschlachtet?"]
  other: ["Ist das Fleisch bio?", "Ist das Essen koscher?", "Ist im Döner Schweinefleisch?", "Welches Fleisch ist im Dürüm?"]
- taught: ["Habt ihr sonntags geöffnet?", "Sonntag offen"]
  answer: "Ja, sonntags sind wir von 14 bis 21 Uhr da."
  same: ["kann man am sonntag bei euch essen", "Habt ihr Sonntagabend auf?", "sonntags auf?", "Wir kommen Sonntag gegen 17 Uhr vom Fußball, gibt's dann Döner?"]
  other: ["Habt ihr montags geöffnet?", "Ist sonntags Ruhetag?", "Habt ihr an Feiertagen offen?", "Gibt es sonntags ein Sonderangebot?"]
- taught: ["Wo kann ich parken?", "gibt es Parkplätze"]
  answer: "Auf dem Marktplatz gleich nebenan, mit Parkscheibe zwei Stunden kostenlos."
  same: ["parkmöglichkeiten?", "Ich komme mit dem Auto, wo stelle ich das am besten ab?", "wo ist der nächste Parkplatz", "kostet das parken bei euch was"]
  other: ["Wo kann ich mein Fahrrad anschließen?", "gibt es einen Park in der Nähe", "Wo finde ich euch?", "wie viele Sitzplätze gibt es"]
- taught: ["Habt ihr was Veganes?", "vegane Gerichte", "ist die Falafel vegan"]
  answer: "Falafel, Salat, Brot und Pommes sind vegan. Bestell einfach ohne Zaziki und nimm die scharfe Sauce."
  same: ["was kann ich als veganer essen", "Meine Freundin isst nichts Tierisches, findet sie bei euch etwas?", "gibts was rein pflanzliches", "Falafel Tasche auch vegan möglich?"]
  other: ["Was kostet die Falafel Tasche?", "ist die Falafel hausgemacht", "Habt ihr was Süßes?", "ist Vitamalz vegan"]
- taught: ["Gibt es glutenfreies Brot?"]
  answer: "Leider nein, unser Brot und die Dürüm-Fladen sind aus Weizen. Du kannst aber alles als Teller ohne Brot bekommen."
  same: ["habt ihr fladenbrot ohne gluten", "Ich habe Zöliakie, gibt es die Dönertasche auch glutenfrei?", "glutenfreier Dürüm?", "habt ihr ein weizenfreies Brot"]
  other: ["Ist im Brot Gluten?", "Gibt es laktosefreie Sauce?", "Wird das Brot getoastet?", "was kostet ein Brot extra"]
- taught: ["Sucht ihr Mitarbeiter?", "Minijob bei euch", "wie kann ich mich bewerben"]
  answer: "Für abends und am Wochenende suchen wir immer Aushilfen. Komm einfach vorbei und frag nach Ali."
  same: ["habt ihr offene stellen", "Ich bin Studentin und suche einen Nebenjob, braucht ihr jemanden?", "kann man bei euch arbeiten", "aushilfe gesucht?"]
  other: ["Wie viele Mitarbeiter habt ihr?", "wie hoch ist der Stundenlohn", "Kann ich euer Team für mein Event mieten?", "wo kann ich euch bewerten"]
- taught: ["Verkauft ihr Gutscheine?", "Geschenkgutschein"]
  answer: "Ja, an der Theke, ab 10 Euro in jeder Höhe."
  same: ["kann ich bei euch einen gutschein kaufen", "Ich möchte meinem Bruder ein Döneressen schenken, habt ihr da was?", "gibts Geschenkkarten", "gutschien zum verschenken?"]
  other: ["Wie lange ist mein Gutschein gültig?", "habt ihr einen Rabattcode", "Verkauft ihr Ayran?", "Ich habe meinen Gutschein verloren"]
- taught: ["Gibt es Schülerrabatt?"]
  answer: "Mit Schülerausweis kostet die Döner Tasche montags bis freitags bis 15 Uhr nur 6 Euro."
  same: ["schülerdöner?", "Zahlen Schüler bei euch weniger?", "Wir kommen in der Mittagspause von der Gesamtschule, kriegen wir es günstiger?", "habt ihr ein angebot für schüler"]
  other: ["Gibt es Seniorenrabatt?", "Kann ich ein Schülerpraktikum machen?", "gibt es Mengenrabatt", "Was ist in der Kiddy Box?"]
- taught: ["Darf mein Hund mit rein?", "sind Hunde erlaubt"]
  answer: "In den Laden leider nicht. Vor der Tür gibt es einen Haken für die Leine und einen Wassernapf."
  same: ["kann ich meinen hund mitbringen", "Wir haben unseren Dackel dabei, darf der mit in den Imbiss?", "hunde im laden ok?", "Dürfen Vierbeiner mit hinein?"]
  other: ["Habt ihr Hot Dogs?", "Darf mein Hund Dönerfleisch fressen?", "Darf ich mit dem Kinderwagen rein?", "ist Rauchen erlaubt"]
- taught: ["Kann man draußen sitzen?", "habt ihr eine Terrasse"]
  answer: "Ja, von April bis Oktober stehen fünf Tische vor dem Laden."
  same: ["außenplätze?", "gibt es tische im freien", "Bei dem schönen Wetter würden wir gern an der frischen Luft essen, geht das bei euch?", "habt ihr Außengastronomie"]
  other: ["Kann man nur drinnen sitzen?", "Vermietet ihr Stehtische für draußen?", "ist die Terrasse überdacht", "habt ihr eine Toilette"]
- taught: ["Ab wie vielen Personen macht ihr Catering?", "Mindestanzahl Gäste fürs Buffet"]
  answer: "Buffet ab 20 Personen, Live-Cooking ab 50."
  same: ["mindestpersonenzahl catering", "Wir sind nur 15 Leute, reicht das für euer Buffet?", "wie viele Gäste braucht man mindestens für Live-Cooking", "ab welcher gruppengröße macht ihr partyservice"]
  other: ["Was kostet das Catering pro Person?", "Wie viele Personen passen in eure Räume?", "Was gehört zum Buffet?", "Wie viele Wochen vorher muss ich das Catering buchen?"]
- taught: ["Woher kommt euer Fleisch?"]
  answer: "Pute und Hähnchen beziehen wir von einem Familienbetrieb im Münsterland."
  same: ["fleisch herkunft", "Von welchem Lieferanten ist das Dönerfleisch?", "Mich würde interessieren, ob das Geflügel aus der Region stammt", "wo kauft ihr die pute ein"]
  other: ["Woher kommt euer Gemüse?", "Woher kommt der Name Marktgrill?", "was kostet extra Fleisch", "Wie viel Fleisch kommt in den Döner?"]
- taught: ["Kann ich meine eigene Dose mitbringen?", "eigener Behälter zum Mitnehmen", "füllt ihr in Tupper ab"]
  answer: "Ja, gerne! Sie muss nur sauber sein. Dafür ziehen wir dir 30 Cent ab."
  same: ["darf ich meine brotdose befüllen lassen", "Ich möchte Müll sparen, packt ihr das Essen in meine mitgebrachte Schüssel?", "eigene tupperdose ok?", "kann ich ne eigene Box für die Pommes mitbringen"]
  other: ["Kann ich meine eigenen Getränke mitbringen?", "Ist auf der Dose Pfand?", "Was kostet die Pomm Box?", "kostet die Verpackung zum Mitnehmen extra"]
- taught: ["Habt ihr auch Pizza?"]
  answer: "Nein, Pizza machen wir nicht. Probier doch mal unser Lahmacun!"
  same: ["pizza?", "kann man bei euch ne margherita bekommen", "Mein Sohn mag keinen Döner, gibt es bei euch Pizza?", "verkauft ihr piza"]
  other: ["Habt ihr auch Pommes?", "Habt ihr auch Currywurst?", "Habt ihr türkische Pizza?", "Wo ist die nächste Pizzeria?"]
- taught: ["Gibt es bei euch Bier?", "verkauft ihr Alkohol"]
  answer: "Nein, wir schenken keinen Alkohol aus."
  same: ["kann ich ein pils zum döner kriegen", "alkoholische Getränke?", "Bekommt man bei euch ein Glas Wein oder einen Raki?", "habt ihr bier"]
  other: ["Gibt es bei euch Bierzeltgarnituren?", "Gibt es bei euch Tee?", "Habt ihr alkoholfreie Getränke?", "ist in den Saucen Alkohol"]
- taught: ["Wie lange dauert es, bis meine Bestellung fertig ist?", "Wartezeit bei Abholung"]
  answer: "Meistens 10 bis 15 Minuten, freitagabends auch mal 25."
  same: ["wie lang muss ich aufs essen warten", "Wenn ich jetzt anrufe, wann kann ich die Döner abholen?", "wartezeit?", "wie schnell ist ein Dönerteller fertig"]
  other: ["Wie lange habt ihr heute auf?", "Wie lange hält sich ein Döner im Kühlschrank?", "Wie lange gibt es euch schon?", "Wie kann ich meine Bestellung stornieren?"]
- taught: ["Ist der Laden barrierefrei?"]
  answer: "Der Eingang ist ebenerdig und breit genug für Rollstuhl oder Rollator. Nur zur Toilette geht es zwei Stufen hoch."
  same: ["komme ich mit dem rollstuhl rein", "Gibt es Stufen am Eingang?", "Meine Oma ist mit dem Rollator unterwegs, kommt sie bei euch zurecht?", "rollstuhlgerecht?"]
  other: ["Ist die Webseite barrierefrei?", "Ist der Laden klimatisiert?", "Ist der Laden für eine Feier zu mieten?", "kann ich bei euch mein Handy laden"]
- taught: ["Kann ich per WhatsApp bestellen?", "habt ihr WhatsApp"]
  answer: "Nein, WhatsApp nutzen wir nicht. Ruf bitte unter 02524 9293606 an."
  same: ["bestellung über whatsapp möglich?", "Kann ich euch meine Bestellung einfach bei WhatsApp schicken?", "gibts ne whats app nummer", "seid ihr über Whatsap erreichbar"]
  other: ["Kann ich per Telefon bestellen?", "habt ihr Instagram", "habt ihr WLAN", "Kann ich ohne Zwiebeln bestellen?"]
