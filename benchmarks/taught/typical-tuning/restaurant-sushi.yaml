- taught: ["Do you deliver?", "can i get sushi delivered to my house", "are you on doordash"]
  answer: "Yes, we deliver through DoorDash and Uber Eats, up to about 6 miles from the restaurant."
  same: ["do you guys do delivery", "Is delivery available?", "can I order through uber eats", "Can you bring an order to my apartment in Cary?"]
  other: ["are you hiring delivery drivers", "How often is your fish delivered?", "can i get my sushi without wasabi", "do you have a house salad"]
- taught: ["Do you take reservations?", "can I book a table"]
  answer: "We take reservations by phone at (919) 467-5011. Walk-ins are welcome too, but call ahead for Friday and Saturday nights."
  same: ["how do i make a reservation", "I'd like to reserve a table for 4 on Saturday", "do we need a reservation or can we just walk in", "table for two tonight at 7?"]
  other: ["Do you cook at the table?", "can I book a sushi making class", "do you have tatami tables", "Do you take coupons?"]
- taught: ["Where do I park?", "is there parking", "Do you have a parking lot?"]
  answer: "There's a big free lot right in front of us in the shopping center."
  same: ["is parking free", "hows the parking situation", "Where can I leave my car?", "is it easy to park there"]
  other: ["is there a park nearby", "How far are you from Research Triangle Park?", "where is the closest bus stop", "do you have a lot of rolls to choose from"]
- taught: ["Do you have gluten free options?", "I have celiac, what can I eat"]
  answer: "Sashimi, nigiri and most plain rolls are gluten free and we keep tamari on hand. Skip the tempura, katsu, udon, eel sauce and imitation crab."
  same: ["anything gluten free?", "which rolls are GF", "My wife can't have gluten. Can she eat there?", "do you have gluten-free soy sauce"]
  other: ["do you have dairy free options", "I have a sesame allergy, what can I eat?", "is your food MSG free", "Do you have low sodium soy sauce?"]
- taught: ["Do you have all you can eat sushi?", "is there a buffet", "AYCE?"]
  answer: "No buffet or all-you-can-eat here. Everything is made to order from the menu."
  same: ["is it all you can eat", "how much is the all you can eat", "Do you do a lunch buffet?", "do you offer unlimited sushi for a set price"]
  other: ["Can you eat sushi while pregnant?", "is all your sushi raw", "are drink refills unlimited", "how much is the sushi lunch bento"]
- taught: ["Do you take credit cards?", "what forms of payment do you accept", "can I use apple pay"]
  answer: "We take cash, Visa, Mastercard, Amex, Discover, Apple Pay and Google Pay. No checks."
  same: ["do you accept amex", "Are you cash only?", "can i pay by card", "payment methods"]
  other: ["Do you have a loyalty card?", "I think I left my credit card there last night", "how much do you pay servers", "do you have apple juice"]
- taught: ["Do you sell gift cards?", "can I buy a gift certificate"]
  answer: "Yes, gift cards in any amount are sold at the register, or call and we'll mail one."
  same: ["gift cards?", "How can I get a gift card for my parents?", "do you offer gift certificates", "I want to buy a $50 voucher for a friend"]
  other: ["what is the certificate of appreciation for", "Do you sell your ginger dressing?", "is there a gift shop near you", "can I buy raw fish to take home"]
- taught: ["Can I bring my own wine?", "corkage fee", "is it BYOB"]
  answer: "You can bring your own wine. Corkage is $12 a bottle, two bottles per table at most."
  same: ["do you charge corkage", "Is it ok if we bring a bottle of wine from home?", "can we byob", "how much to open our own bottle"]
  other: ["what wine do you have", "Can I bring my own cake?", "how much is a bottle of sake", "which wine goes with sashimi"]
- taught: ["Are dogs allowed?", "can I bring my dog"]
  answer: "Sorry, no pets. Service animals are always welcome."
  same: ["are you pet friendly", "is it ok to come with a small dog", "Can our puppy come with us?", "whats your policy on dogs"]
  other: ["do you have hot dogs for kids", "Can I bring my toddler?", "can I get a doggy bag", "is vaping allowed"]
- taught: ["Is the restaurant wheelchair accessible?", "do you have handicap access"]
  answer: "Yes. We're all on one level with a step-free entrance and an accessible restroom."
  same: ["can a wheelchair get in", "My dad uses a walker, are there any steps?", "are you ADA accessible", "wheelchair friendly?"]
  other: ["do you have high chairs", "Is the restaurant accessible from I-40?", "do you have wifi access", "is the restaurant noisy"]
- taught: ["Do you have a happy hour?", "when is happy hour", "any drink specials"]
  answer: "Happy hour is Monday to Thursday, 5 to 6:30 pm: $3 draft beer and half price hot sake."
  same: ["happy hour times", "what are the happy hour deals", "Do you do discounted drinks after work?", "is there happy hour on tuesday"]
  other: ["what are your hours", "what's the chef's special", "What soft drinks do you have?", "I wasn't happy with my order"]
- taught: ["Are you open on Thanksgiving?", "holiday hours", "are you open christmas day"]
  answer: "We close on Thanksgiving, Christmas Day and July 4th. On every other holiday we're open for dinner only, 5 to 10."
  same: ["Are you open on holidays?", "will you be open on the 4th of july", "which holidays are you closed", "open new years day?"]
  other: ["are you open on Sunday", "Can you cater our office holiday party?", "do you have a christmas roll", "when did you first open"]
- taught: ["Is there a dress code?", "what should I wear"]
  answer: "No dress code, come as you are. Shorts and jeans are fine."
  same: ["do i need to dress up", "Can I wear shorts?", "is casual attire ok", "dress code for dinner"]
  other: ["do you have a promo code", "What dressing comes on the salad?", "what should I order", "do your chefs wear gloves"]
- taught: ["Do you do anything for birthdays?", "free birthday dessert?"]
  answer: "Tell your server it's a birthday and we'll bring out a free tempura ice cream with a candle."
  same: ["do i get something free on my birthday", "It's my son's birthday, do you do anything special?", "any birthday deals", "birthday freebie"]
  other: ["what desserts do you have", "Can I bring a birthday cake from a bakery?", "is the miso soup free", "do you do anything for veterans"]
- taught: ["Do you have outdoor seating?", "is there a patio", "can we eat outside"]
  answer: "We have four tables out front from April through October, first come first served."
  same: ["any tables outside", "Do you have patio seating?", "is outdoor dining available", "we'd rather sit outdoors, is that possible"]
  other: ["can we sit at the sushi bar", "Is outside food allowed?", "do you have booth seating", "do you cater outdoor weddings"]
