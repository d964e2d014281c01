- taught: ["Liefert ihr auch?", "habt ihr einen Lieferservice", "kann ich mir Döner nach Hause bestellen"]
  answer: "Ja, wir liefern ab 17 Uhr in Ennigerloh, Enniger und Westkirchen. Ab 20 € Bestellwert, einfach anrufen."
  same: ["kann man sich das essen liefern lassen", "Liefern Sie nach Westkirchen?", "macht ihr Lieferung", "bringt ihr die Bestellung auch vorbei?"]
  other: ["sucht ihr Lieferfahrer", "Wer ist euer Fleischlieferant?", "kann ich Döner zu Hause aufwärmen", "habt ihr einen Buffet-Service"]
- taught: ["Wann habt ihr geöffnet?", "Öffnungszeiten", "bis wann habt ihr heute auf"]
  answer: "Montag bis Samstag von 11 bis 21 Uhr. Sonntags ist Ruhetag."
  same: ["wann macht ihr auf", "Habt ihr sonntags offen?", "wie lange kann man abends bei euch was kriegen", "um wieviel uhr schließt ihr"]
  other: ["wann wurde der Marktgrill eröffnet", "Bis wann muss ich das Catering anfragen?", "wann ist Wochenmarkt in Ennigerloh", "was habt ihr heute im Angebot"]
- taught: ["Kann ich mit Karte zahlen?", "nehmt ihr EC", "geht nur bar?"]
  answer: "Du kannst bar, mit EC- oder Kreditkarte und mit dem Handy zahlen. PayPal geht leider nicht."
  same: ["ist Kartenzahlung möglich", "Welche Zahlungsarten gibt es?", "kann man mit paypal bezahlen", "brauche ich Bargeld"]
  other: ["kann ich die Karte sehen", "Wie viel zahle ich für einen Dürüm?", "muss ich Pfand zahlen", "gibt es eine Bar in der Nähe"]
- taught: ["Ist das Fleisch halal?", "seid ihr halal"]
  answer: "Ja, unser gesamtes Fleisch ist halal-zertifiziert, auch Sucuk und Nuggets."
  same: ["ist der döner halal", "Habt ihr ein Halal-Zertifikat?", "ist bei euch alles helal", "wird das Fleisch nach islamischen Regeln geschlachtet"]
  other: ["ist das Fleisch bio", "Woher kommt das Fleisch?", "ist das Fleisch scharf gewürzt", "habt ihr Kalbfleisch"]
- taught: ["Wo kann ich parken?", "gibt es Parkplätze"]
  answer: "Am Marktplatz direkt nebenan parkst du mit Parkscheibe zwei Stunden kostenlos."
  same: ["habt ihr einen Parkplatz", "Kann man bei euch vor der Tür parken?", "wo stelle ich am besten das Auto ab", "kostet das parken was"]
  other: ["gibt es einen Park in der Nähe", "Wie viele Sitzplätze gibt es?", "wo ist die nächste Bushaltestelle", "wo kann ich mein E-Bike laden"]
- taught: ["Habt ihr was Veganes?", "ist die Falafel vegan", "vegane Optionen"]
  answer: "Falafel, Brot, Pommes und die scharfe Sauce sind vegan. Bestell einfach ohne Zaziki."
  same: ["gibt es einen veganen Döner", "Was kann ich als Veganerin bei euch essen?", "habt ihr was ganz ohne tierische Produkte", "welche sauce ist vegan"]
  other: ["ist die Falafel hausgemacht", "Was kostet der Falafel Teller?", "habt ihr was Süßes", "gibt es Low Carb Optionen"]
- taught: ["Gibt es etwas Glutenfreies?", "ich habe Zöliakie, was kann ich essen"]
  answer: "Salatteller und Salat Box mit Putenfleisch sind ohne Gluten. Glutenfreies Brot haben wir nicht, und Spuren können wir nicht ausschließen."
  same: ["habt ihr glutenfreies Brot", "Welche Gerichte sind ohne Gluten?", "glutenfrei möglich?", "meine Tochter verträgt kein Gluten, habt ihr was für sie"]
  other: ["gibt es etwas Laktosefreies", "Ist Glutamat im Fleisch?", "ich habe eine Sesamallergie, was kann ich essen", "habt ihr zuckerfreie Getränke"]
- taught: ["Darf ich meinen Hund mitbringen?", "sind Hunde erlaubt"]
  answer: "Hunde dürfen leider nicht in den Laden. Vor der Tür gibt es einen Haken für die Leine und einen Wassernapf."
  same: ["kann mein Hund mit rein", "Dürfen Haustiere in den Laden?", "hunde ok?", "wir sind mit unserem Dackel unterwegs, ist das ein Problem"]
  other: ["habt ihr Hot Dogs", "Darf ich meine eigene Dose mitbringen?", "ist Rauchen erlaubt", "darf mein Hund Dönerfleisch fressen"]
- taught: ["Kann man draußen sitzen?", "habt ihr eine Terrasse"]
  answer: "Von April bis Oktober stehen vier Tische vor dem Laden."
  same: ["gibt es Tische draußen", "Habt ihr einen Außenbereich?", "können wir bei schönem Wetter im Freien essen", "sitzplätze im freien?"]
  other: ["kann man drinnen sitzen", "Vermietet ihr Heizpilze für meine Terrasse?", "macht ihr Live-Cooking auch draußen", "habt ihr eine Toilette"]
- taught: ["Habt ihr eine Stempelkarte?", "gibt es Treuepunkte", "ist der zehnte Döner gratis"]
  answer: "Ja, die Stempelkarte bekommst du an der Theke. Nach zehn Stempeln geht ein Döner aufs Haus."
  same: ["gibt es eine Bonuskarte", "Wie funktioniert das mit den Stempeln?", "habt ihr ein Treueprogramm für Stammkunden", "wo kriege ich so ne sammelkarte"]
  other: ["habt ihr eine Getränkekarte", "Ist die Sauce gratis?", "gibt es Schülerrabatt", "was kosten zehn Döner"]
- taught: ["Verkauft ihr Gutscheine?", "kann ich einen Gutschein verschenken"]
  answer: "Gutscheine gibt es bei uns an der Theke, ab 10 € in jeder Höhe."
  same: ["gibt es Geschenkgutscheine", "Ich möchte einen Gutschein über 25 Euro kaufen", "wo bekomme ich eine Geschenkkarte von euch", "habt ihr gutscheine zum verschenken"]
  other: ["verkauft ihr eure Saucen auch im Glas", "Ich habe meinen Gutschein verloren, was nun?", "bekomme ich zum Geburtstag was geschenkt", "habt ihr einen Rabattcode"]
- taught: ["Was kostet das Catering?", "Preis pro Person fürs Buffet", "wie teuer ist Catering für 50 Leute"]
  answer: "Das Buffet kostet ab 14 € pro Person, mit Live-Cooking ab 18 € pro Person."
  same: ["was nehmt ihr für ein Dönerbuffet", "Mit welchen Kosten muss ich bei 30 Gästen rechnen?", "catering preise", "wie viel kostet es, wenn ihr auf meiner Feier das Essen macht"]
  other: ["was kostet ein Döner", "Wie teuer ist ein Stehtisch zur Miete?", "wie früh muss ich das Catering buchen", "welche Salate gibt es beim Buffet"]
- taught: ["Sucht ihr Mitarbeiter?", "kann ich bei euch als Aushilfe arbeiten"]
  answer: "Wir suchen Aushilfen auf Minijob-Basis für Theke und Küche. Komm vorbei und frag nach Ali."
  same: ["habt ihr einen Minijob an der Theke frei", "Wie kann ich mich bei euch bewerben?", "stellt ihr gerade ein", "gibt es offene Stellen"]
  other: ["wie viele Mitarbeiter habt ihr", "Kann ich euer Team für ein Event mieten?", "seit wann arbeitet Ali am Grill", "kann ich bei euch meinen Geburtstag feiern"]
- taught: ["Ist der Laden barrierefrei?", "komme ich mit dem Rollstuhl rein"]
  answer: "Ja, der Eingang ist ebenerdig und die Tür breit genug für Rollstuhl und Rollator."
  same: ["seid ihr rollstuhlgerecht", "Gibt es Stufen am Eingang?", "meine Oma hat einen Rollator, geht das bei euch", "behindertengerechter Zugang?"]
  other: ["ist der Laden klimatisiert", "Habt ihr einen Hochstuhl?", "komme ich mit dem Bus zu euch", "ist der Laden am Samstag frei für eine Feier"]
- taught: ["Habt ihr auch Pizza?", "kann man bei euch Pizza bestellen"]
  answer: "Nein, italienische Pizza machen wir nicht. Probier doch mal unseren Lahmacun!"
  same: ["gibts pizza", "Macht ihr eine Pizza Margherita?", "ich hätte gern eine Salamipizza", "welche Pizzen habt ihr"]
  other: ["habt ihr auch Burger", "Kann man bei euch telefonisch vorbestellen?", "was kostet die türkische Pizza mit Fleisch", "habt ihr auch Pommes"]
