- taught: ["do you deliver?", "can I get pizza brought to my house", "are you on doordash"]
  answer: "Yes, we deliver through DoorDash within about 6 miles of the shop."
  same: ["delivery?", "can I have an order sent to my place", "Hi, stuck at home tonight. Do y'all do delivery?", "do u delivr"]
  other: ["is it pickup only?", "are you on Grubhub", "how long does delivery take", "can I order online"]
- taught: ["how much is the delivery fee?"]
  answer: "$3.99, or free on orders over $50."
  same: ["what do you charge to deliver", "delivery cost", "is delivery free", "how much extra is it to have it brought to me"]
  other: ["how much is a cheese pizza?", "how much should I tip the driver", "is there a credit card fee", "how much do delivery drivers make"]
- taught: ["where do I park?", "is there parking at the Icehouse"]
  answer: "There's a free lot behind the Icehouse, plus street parking along 2nd."
  same: ["parking", "do you have a lot for customers", "do i have to pay to park", "We're driving up from Norman, where should we leave the car?"]
  other: ["is there a park nearby for the kids", "where are you located", "is there a bike rack at the Icehouse", "are there EV chargers in the lot"]
- taught: ["can I bring my dog?", "is the patio dog friendly", "pets allowed?"]
  answer: "Leashed dogs are welcome on the patio, and we'll bring out a water bowl. Only service animals inside."
  same: ["are pups ok", "can our beagle sit outside with us", "We're out walking the dog, can he come with us to eat?", "dog policy"]
  other: ["do you have coney dogs", "is the patio kid friendly", "is pizza crust safe for dogs", "can I bring my laptop and work"]
- taught: ["do you sell pizza by the slice?", "can I get just one piece"]
  answer: "No, whole pizzas only. The 4-square is our smallest."
  same: ["single slices?", "do you do individual slices at lunch", "I don't want a whole pie, can I buy a slice", "can i order one square by itself"]
  other: ["do I have to buy a whole pizza?", "does the veggie have sliced tomato", "how many calories in a slice", "can you cut my pizza into smaller pieces"]
- taught: ["how many people does an 8-square feed?", "how much pizza should I order for 10 people", "is a 4 square enough for two"]
  answer: "Figure two to three squares per adult. A 4-square feeds one or two, and an 8-square feeds three or four."
  same: ["how many pizzas for a family of six", "servings per pizza", "how many does the big one serve", "Feeding 12 adults, how many should we get?"]
  other: ["how much does an 8-square cost", "how many people can you seat", "why is it called a square", "how many people does a Caesar salad feed"]
- taught: ["can I do half and half?"]
  answer: "Yes, on an 8-square. We charge for whichever half costs more."
  same: ["can i split toppings on one pizza", "half pepperoni half veggie possible?", "My wife and I can't agree. Can we get two kinds on the same pie?", "do you do 1/2 and 1/2 pizzas"]
  other: ["do you have half and half for coffee", "can we split the check", "can I get a half salad", "do you have a half price night"]
- taught: ["do you have a happy hour?", "any drink specials"]
  answer: "Monday to Thursday, 3 to 6 pm: $2 off drafts and cocktails."
  same: ["when is happy hour", "are beers cheaper in the afternoon", "happyhour times", "Looking for after-work deals on drinks, got any?"]
  other: ["what are your hours", "what's this month's special pizza", "do you have a full bar", "any lunch specials"]
- taught: ["do you have wifi?"]
  answer: "Yes, it's free. The network is WoodwardGuest and the password is on your receipt."
  same: ["is there internet for customers", "wi-fi?", "can I get online while I eat", "do yall have a guest network"]
  other: ["do you charge for wifi?", "do you have outlets to charge a laptop", "I forgot my rewards password", "your online ordering won't load"]
- taught: ["can I bring a birthday cake?", "is it ok to bring our own cupcakes"]
  answer: "Sure, bring it along. There's no fee and we have plates and forks."
  same: ["outside cake allowed?", "It's my son's 7th, could we bring in a cake from the bakery?", "can we byo birthday dessert", "ok if i bring a cookie cake for our table"]
  other: ["do you sell birthday cake?", "can I bring my own wine?", "do I get a free pizza on my birthday", "what desserts do you have"]
- taught: ["what's the best way to reheat the pizza?", "how do I warm up leftovers"]
  answer: "Oven at 400°F for 8 to 10 minutes, or an air fryer at 350°F for 5. Skip the microwave."
  same: ["reheating instructions", "can i microwave it the next day", "how to get yesterday's squares crispy again", "air fryer time and temp for cold pizza?"]
  other: ["how long do leftovers keep in the fridge", "what temperature are your ovens", "is the sauce served warm", "can I get a box for leftovers"]
- taught: ["do you have wings?"]
  answer: "No wings here, sorry. Try the spicy cheese curds!"
  same: ["chicken wings?", "can I get an order of buffalo wings", "do yall sell boneless wings", "My husband wants hot wings with his pizza, are they on the menu?"]
  other: ["do you have meatballs?", "what's on the buffalo not chicken pizza", "are you Red Wings fans", "do you have a pizza with chicken"]
- taught: ["do you show football games?", "are there TVs", "can I watch the Thunder game there"]
  answer: "Yes, we have three TVs at the bar and put on the Lions, OU, OSU and the Thunder."
  same: ["will the sooners game be on", "do you have screens for sports", "Is it a good spot to catch the Lions on Sunday?", "tvs in the bar?"]
  other: ["do you have board games", "has Woodward been on TV", "do you sponsor youth football teams", "what was the Thunder score"]
- taught: ["do you take Apple Pay?", "can I tap to pay"]
  answer: "Yes, Apple Pay, Google Pay and contactless cards all work."
  same: ["can i pay with my phone", "google pay ok?", "Left my wallet at home, do you accept mobile payments?", "contactless accepted?"]
  other: ["do you have apple juice", "what's on tap", "do you take checks?", "do you take reservations?"]
- taught: ["is there a military discount?", "do veterans get anything off", "first responder discount"]
  answer: "Military, veterans and first responders get 10% off with ID."
  same: ["I'm active duty at Tinker, any discount?", "do you give firefighters a deal", "vet discount", "do police officers get a price break"]
  other: ["is there a student discount?", "are you open on Veterans Day", "is the owner a veteran", "how do I sign up for rewards"]
- taught: ["are you open on Thanksgiving?"]
  answer: "No, we close on Thanksgiving Day so the crew can be with family. We're back Friday at 11."
  same: ["can I get pizza on thanksgiving day", "open turkey day?", "Will you be serving on Thanksgiving this year?", "r u open thanksgivng"]
  other: ["are you open on July 4th?", "are you closed on Thanksgiving?", "are you open on Sunday", "do you make a Thanksgiving pizza with turkey on it"]
- taught: ["how long does a pickup order take?", "what's the wait on carryout"]
  answer: "Usually 20 to 25 minutes, and up to 45 on Friday and Saturday nights."
  same: ["if I order to go now when will it be ready", "takeout wait time", "how far ahead should i call in a pizza to pick up", "how quick is carry out"]
  other: ["what's the wait for a table", "where do I pick up my order", "how long does the dough rise", "how long have you been open"]
- taught: ["do you have curbside pickup?", "can you bring my order out to the car"]
  answer: "Yes. Pull into one of the two marked spots on 2nd Street, call us, and we'll run it out."
  same: ["curbside?", "I've got a sleeping baby in the back, can someone walk the pizza out?", "can i stay in my car for pickup", "do you do curb side"]
  other: ["do I have to come inside to pick up?", "do you have a drive-thru", "can you bring my order out to the patio", "did the owner work in the car industry"]
- taught: ["do you use nuts in anything?", "my son has a peanut allergy, is it safe", "tree nut allergy"]
  answer: "We don't cook with peanuts or tree nuts. The gelato and cannoli shells come from facilities that handle them, so skip those."
  same: ["is your kitchen nut free", "any peanuts in the food", "I'm allergic to cashews and walnuts, what should I avoid?", "nut alergy info"]
  other: ["my son has an egg allergy, is it safe", "do you have dairy-free options", "do you sell donuts", "is there soy in the dough"]
- taught: ["is the pepperoni pork or beef?"]
  answer: "It's a blend of pork and beef."
  same: ["what meat is in your pepperoni", "does the pepperoni contain pork", "is your peperoni all beef", "I don't eat pork, can I have the pepperoni?"]
  other: ["are the meatballs pork or beef?", "is the pepperoni spicy", "what comes on the Detroiter Pepperoni", "how much is extra pepperoni"]
- taught: ["do you have cauliflower crust?", "any keto or low carb crust"]
  answer: "No, we don't make a cauliflower or low-carb crust."
  same: ["keto pizza?", "can I get mine on a cauli base", "I'm watching carbs, is there a lower carb dough", "do u have califlower crust"]
  other: ["do you have gluten-free crust?", "can I get cauliflower as a topping", "how many carbs are in a square", "do you have stuffed crust"]
- taught: ["do you do fundraiser nights?", "can our school do a spirit night with you", "give back night for our PTA"]
  answer: "Yes! We host them on Tuesdays and give 15% of the evening's sales to your group. Call and ask for Danielle."
  same: ["can my daughter's team raise money at your restaurant", "do you host dine to donate events", "restaurant fundraiser for our band boosters?", "We're a nonprofit, would you do a percentage night with us"]
  other: ["do you do trivia nights?", "what spirits does the bar carry", "how did you raise the money to open", "would you donate a gift card for our auction"]
- taught: ["do you sell t-shirts?", "do you have merch"]
  answer: "Tees are $25 and hats are $28, at the counter only."
  same: ["can I buy a Woodward hat", "how much are your shirts", "where do i get one of those tees the staff wear", "merchandise"]
  other: ["do you sell gift cards?", "do you have sweet tea", "I left my hat there last night", "do I need a collared shirt"]
- taught: ["do you sell take and bake pizzas?"]
  answer: "Yes, ask for any pizza par-baked and finish it at home. Instructions are on the box."
  same: ["can I get one uncooked to bake at home", "half baked pizza to go?", "We live an hour away, can we buy one to finish in our own oven", "take n bake"]
  other: ["do you sell your steel pans", "why does the sauce go on after the bake", "can I get my pizza baked well done", "can I take a baking class"]
- taught: ["can you ship pizza out of state?", "are you on Goldbelly"]
  answer: "No, we don't ship our pizzas."
  same: ["can I mail a pizza to my brother in Texas", "nationwide shipping?", "Moved to Florida and miss you. Could you overnight me a frozen one?", "do you send pizzas by fedex"]
  other: ["can you ship a gift card", "is the owner from out of state", "are you on Instagram", "do you have locations out of state"]
- taught: ["is the patio heated?", "can we sit outside in winter"]
  answer: "Yes, we put up heaters and wind screens from November through March."
  same: ["do you have outdoor heaters", "will we be warm enough on the patio in January", "is the patio usable when it's cold", "heat lamps outside?"]
  other: ["is the patio shaded?", "how do I order from the patio", "can we smoke on the patio", "does the patio close in winter?"]
- taught: ["do you have live music?"]
  answer: "Local acoustic acts play the Icehouse courtyard on Fridays at 7, April to October."
  same: ["any bands playing", "when is there live music", "do musicians ever perform there", "We'd like dinner with a singer or guitarist, do you have that any night?"]
  other: ["how can my band get booked to play", "is the music loud inside", "do you have karaoke?", "does the owner live in Edmond"]
- taught: ["do gift cards expire?", "how long is my gift card good for"]
  answer: "Our gift cards never expire."
  same: ["found a gift card from 2022, is it still valid", "gift card expiration", "is there a deadline to use a gift certificate", "Will the card I got for Christmas still work next year?"]
  other: ["do rewards points expire?", "how do I check my gift card balance", "I lost my gift card, can you replace it", "how long is the pizza good for"]
- taught: ["my order was wrong", "you forgot my breadsticks", "I got the wrong pizza, what do I do", "missing item"]
  answer: "Sorry about that! Call us at (405) 757-4992 with your order number and we'll remake it or refund you."
  same: ["there's no salad in my bag and I paid for one", "ordered pepperoni and got veggie", "you guys messed up my order", "who do I talk to about incorrect toppings on my pizza"]
  other: ["your address is wrong on Apple Maps", "I forgot my jacket at the table", "what comes with the breadsticks", "can I add an item to my order"]
- taught: ["do you have Coke or Pepsi?", "what sodas do you have"]
  answer: "Coke products on the fountain, plus Faygo and Vernors in bottles."
  same: ["soft drinks?", "do you carry faygo", "what kind of pop is there", "can i get a diet coke"]
  other: ["are refills free", "what beers do you have", "how much is a soda", "do you have coffee or tea?"]
