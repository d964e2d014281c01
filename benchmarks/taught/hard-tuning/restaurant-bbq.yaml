- taught: ["do you deliver?", "can I get food delivered to my house"]
  answer: "Yes, through DoorDash, anywhere inside Austin city limits."
  same: ["is delivery available", "do u guys delivr", "I'm stuck at home here in Austin tonight, can someone bring the food to me?", "are you on doordash"]
  other: ["how much is the delivery fee", "my delivery is missing the beans", "is it pickup only?", "what time should our truck deliver your produce order"]
- taught: ["Do you take reservations?"]
  answer: "Only for parties of eight or more. Everyone else is first come, first served."
  same: ["can i book a table", "reservation for 4 tonight?", "My wife and I are coming Saturday, should we reserve ahead?", "do you take resevations"]
  other: ["how do I cancel my reservation", "can I reserve a slice of pie for later", "do you take catering jobs", "do you have a table by the window"]
- taught: ["where do I park?", "is there a parking lot", "parking near the restaurant"]
  answer: "There's a free city lot right behind our building, plus two-hour spots along Main Street."
  same: ["parking?", "where can we leave the car while we eat", "do i have to pay to park", "Driving down from Rochester, is there somewhere to park?"]
  other: ["is there a park nearby for a picnic", "can I park my RV overnight", "where are you located", "does the parking lot have an EV charger"]
- taught: ["what's gluten free?", "do you have gluten free options"]
  answer: "All the smoked meats, the slaw and the beans are made without gluten. Skip the toast, buns, cornbread, mac and desserts."
  same: ["gf options?", "what can I eat if I can't have gluten", "is the brisket gluten free", "My sister avoids gluten. Anything on the menu for her?"]
  other: ["what's dairy free?", "do you have sugar free options", "is there any gluten free beer", "are the sides free with a platter"]
- taught: ["anything for vegetarians?", "I don't eat meat, what can I order", "vegetarian options"]
  answer: "We do a smoked jackfruit sandwich and a four-side veggie plate. Watch out for the beans, they have bacon in them."
  same: ["got any meatless meals", "is there a vegitarian main", "My daughter just went vegetarian, will she find something to eat?", "veggie food?"]
  other: ["are your vegetables locally grown", "what meats are in the Pig Boss", "is the key lime pie vegan", "any discount for veterans?"]
- taught: ["is there a kids menu"]
  answer: "Yes! Little Piggies meals are $5.99 for ages 10 and under: a slider, chicken strips or mac, with a drink."
  same: ["do you have children's meals", "kid menu?", "Do you do smaller meals for a 6 year old?", "got anything for kids to eat"]
  other: ["do kids eat free", "is there a play area for kids", "is there a senior menu", "is there a dessert menu"]
- taught: ["do you serve beer?", "do you have alcohol"]
  answer: "Yes, we have a full bar with eight Minnesota beers on tap."
  same: ["can i get a beer with my ribs", "is there a bar", "do yall serve booze", "Do you sell alcoholic drinks there?"]
  other: ["do you serve root beer?", "can I bring my own beer", "how much is a pint of beer", "is it an alcohol-free restaurant?"]
- taught: ["can I bring my dog", "are dogs allowed on the patio", "dog friendly?"]
  answer: "Leashed dogs are welcome at the outside tables. We'll even bring a water bowl."
  same: ["can my pup come along", "r dogs ok", "We're on a road trip with our beagle, can he sit with us?", "do you allow dogs"]
  other: ["do you have hot dogs", "can I bring my parrot", "are rib bones safe for my dog", "can I get a doggy bag"]
- taught: ["Do you have live music?", "when do bands play"]
  answer: "Local blues acts play every Friday from 6:30 to 8:30."
  same: ["any live blues?", "what night is the band", "is anybody performing on friday", "With a name like Piggy Blues I figured you'd have musicians. Do you?"]
  other: ["how can my band get a gig with you", "is there a cover charge for the band", "do you have trivia night", "do you cook over a live fire"]
- taught: ["can I buy a bottle of your sauce?"]
  answer: "Yes, 16 oz bottles are $8 at the register."
  same: ["do you sell your bbq sauce to take home", "bottled sauce for sale?", "Loved the sauce last week! Can I purchase some for my own grill?", "can i by the sauce in bottles"]
  other: ["can I have the recipe for your sauce", "can I buy a bottle of water", "how long does the sauce keep once opened", "which sandwich is tossed in house sauce"]
- taught: ["is the sauce spicy?", "how hot is your bbq sauce"]
  answer: "The house sauce is sweet and mild. If you want heat, ask for the habanero one."
  same: ["does the sauce have a kick", "I can't handle heat, will the barbecue sauce be too much for me?", "do you have a spicy sauce", "sauce spice level"]
  other: ["how hot do you run the smoker", "is there corn syrup in the sauce", "are the baked beans spicy?", "how much is extra sauce"]
- taught: ["do you take credit cards", "what payment methods do you accept", "can I pay with Apple Pay"]
  answer: "We take cash, all major cards, Apple Pay and Google Pay. No personal checks."
  same: ["how can i pay", "is amex ok", "Do I need to bring cash or will my Visa work?", "do you accept checks"]
  other: ["do you sell gift cards", "is there a surcharge for credit cards", "do you have apple pie", "I think I left my credit card there"]
- taught: ["is the restaurant wheelchair accessible?"]
  answer: "Yes. The front door is level with the sidewalk, and the dining room and restrooms are all on one floor and ADA compliant."
  same: ["can i get in with a wheelchair", "handicap accessible?", "My dad uses a mobility scooter. Will he be able to get inside?", "is there step free access"]
  other: ["do you have a wheelchair we can borrow", "is the restaurant accessible by bus", "will I have to climb stairs to get in?", "do you have a braille menu"]
- taught: ["are you hiring?", "how do I apply for a job"]
  answer: "We're always looking for servers and line cooks. Stop in between 2 and 4 and ask Josh for an application."
  same: ["any job openings", "I'd like to work at Piggy Blues", "need any servers?", "where can i get an aplication for employment"]
  other: ["can I hire you for a wedding", "what do you pay your servers", "how do I apply a coupon", "who is the manager"]
- taught: ["do you have a military discount"]
  answer: "Yes, 10% off for active duty and reservists with ID. Thank you for your service."
  same: ["discount for service members?", "I'm active duty Army, do I get anything off?", "miltary discount", "do people in the armed forces get a deal"]
  other: ["do you have a student discount", "is there a senior discount", "is there a discount on wings on Wednesday", "do you ship to military bases"]
- taught: ["are you open on Thanksgiving?", "Thanksgiving hours"]
  answer: "No, we close that day so the crew can be with their families. Back at 11 on Friday."
  same: ["can we eat there on thanksgiving", "open turkey day?", "We'll be in town Thanksgiving Day, will you be serving?", "r u open thanksgivng"]
  other: ["are you open on Easter?", "are you closed on Thanksgiving?", "can I preorder a smoked turkey for Thanksgiving", "are you open on Sunday"]
- taught: ["how much notice do you need for catering?", "how far ahead should I book catering", "catering lead time"]
  answer: "Two weeks for most events, and about six months for a summer wedding."
  same: ["how early do i need to order catering", "When should I contact you to cater our June wedding?", "is 3 days enough notice to cater a party", "how far in advnce for catering"]
  other: ["how far will you travel for catering", "how much notice to cancel catering", "how much is catering per person", "how long have you been catering"]
- taught: ["is there a deposit for catering?", "do I have to pay upfront for a catered event"]
  answer: "Yes, 25% holds your date, and the rest is due on the day."
  same: ["do you require money down for catering", "catering deposit?", "If you cater our reunion, do we pay part of it in advance?", "is a down payment needed to book you for a wedding"]
  other: ["is the catering deposit refundable", "can I book catering without a deposit?", "is there a minimum headcount for catering", "do you cater fundraisers"]
- taught: ["do you have burnt ends"]
  answer: "Saturdays only, and they're usually gone by 2."
  same: ["burnt ends?", "what day can I get burnt ends", "I didn't see burnt ends on the menu, do you ever make them?", "do you serve brisket burnt endz"]
  other: ["my ribs were burnt", "do you have beef ribs", "how much are the burnt ends", "do you have brisket"]
- taught: ["do you use peanuts?", "is the food safe for a peanut allergy", "do you fry in peanut oil"]
  answer: "There are no peanuts or peanut oil anywhere in our kitchen. We fry in canola."
  same: ["my son is allergic to peanuts, can he eat there", "any peanut ingredients?", "what oil is in your fryer", "penut allergy ok?"]
  other: ["is the food safe for an egg allergy", "are there pecans in the cobbler", "do you use MSG?", "what wood do you use"]
- taught: ["do you have a private room?", "can we rent a room for a party"]
  answer: "Yes, the Blues Room seats 40 and is free with a $300 food minimum."
  same: ["is there a banquet room", "private dining space?", "Do you have a separate area for a retirement dinner of about 25?", "got a party room"]
  other: ["do you cater backyard parties", "where can I rent a hotel room nearby", "does the private room have a projector", "can I rent your smoker for a party"]
- taught: ["is there wifi"]
  answer: "Yes, it's free. The password is printed on the table tents."
  same: ["do you have wi-fi for guests", "can i get online there", "free internet?", "I need to send some emails over lunch, do you have wireless?"]
  other: ["is there an outlet for my laptop", "how fast is the wifi", "can I order online", "are there TVs"]
- taught: ["do you sell t-shirts?", "do you have merch"]
  answer: "Tees are $20 and caps are $18, up at the front counter."
  same: ["can i buy a piggy blues shirt", "any hats for sale", "My husband would love a souvenir with your logo. What do you have?", "how much are your tshirts"]
  other: ["can I wear a t-shirt and shorts there", "how do I get sauce out of my shirt", "do you sell sweet tea", "do you sell gift cards?"]
- taught: ["how do I reheat brisket?", "best way to warm up leftover brisket"]
  answer: "Wrap it in foil with a splash of broth and put it in a 275 degree oven for about 25 minutes. Please don't microwave it."
  same: ["brisket reheating instructions", "can i microwave the brisket", "I've got cold brisket from last night, how do I heat it without drying it out?", "what oven temp to rewarm brisket"]
  other: ["how long do you smoke the brisket", "how do I reheat mac and cheese", "how long does leftover brisket keep", "can I freeze brisket"]
- taught: ["can I get a half rack of ribs?"]
  answer: "Sure, a half rack with two sides is $15.99."
  same: ["do you do half racks", "A full rack is too much for me. Is there a smaller rib order?", "1/2 rack available?", "could i order just half a slab"]
  other: ["which day are ribs half price", "how much is the full rack", "can I get a half chicken?", "is there a bike rack"]
- taught: ["can I bring my own birthday cake", "is it ok to bring a cake in"]
  answer: "Yes, and there's no cutting fee. We'll keep it in the cooler until you're ready."
  same: ["can we bring a cake for my mom's 70th", "outside cake allowed?", "We ordered a cake from a bakery. May we serve it after dinner?", "byo bday cake ok"]
  other: ["do you sell birthday cakes", "do I get a free meal on my birthday", "can I bring my own wine", "is there a fee for bringing a cake?"]
- taught: ["is your meat halal?"]
  answer: "No, sorry. None of it is certified, and everything shares the pit with pork."
  same: ["do you have halal options", "halal brisket?", "We only eat halal. Would the chicken be suitable?", "is the beef hallal certified"]
  other: ["is your meat grass fed?", "is your meat smoked in house", "where's a halal restaurant in Austin", "is your meat ever frozen"]
- taught: ["how long is the wait on Saturday night?", "is there a long wait on weekends", "how busy are you Saturday evening"]
  answer: "Expect 20 to 30 minutes for a table between 5:30 and 7 on weekends. Come before 5 and you'll walk right in."
  same: ["will we have to wait for a table saturday at 6", "weekend wait times", "Does it get packed on Saturday at dinner time?", "how bad is the line sat night"]
  other: ["how late are you open Saturday night", "how long is the wait on Tuesday at lunch", "how long does a takeout order take", "what's the Saturday special"]
- taught: ["do you donate to fundraisers?", "can you give a prize for our silent auction", "donation request"]
  answer: "We give to a few Mower County causes each month. Email Josh with your group's name and the event date."
  same: ["would you donate a gift basket for our school raffle", "who do I ask about charitable donations", "Our church is holding a benefit. Could Piggy Blues contribute something?", "do u give to local charities"]
  other: ["have you catered fundraisers before", "have you won any prizes", "can you give me a catering quote", "song request for my wife's birthday"]
- taught: ["do you have high chairs?"]
  answer: "Yes, plenty, and booster seats too."
  same: ["is there a seat for my baby", "highchair available?", "Coming with a toddler, do you have boosters?", "do you have hi chairs for infants"]
  other: ["do you have high top tables?", "do you bring chairs when you cater", "is there a baby changing table", "do I need to bring my own high chair?"]
