- taught: ["Do you take reservations?", "how do I book a table", "can I reserve for tonight"]
  answer: "Yes, call 530.581.2644 after 2pm or book on OpenTable. We recommend it on weekends and all summer."
  same: ["I'd like a table for 4 on Saturday at 7", "do we need reservations", "Are you on OpenTable?", "can i make a dinner res"]
  other: ["do you have any reserve wines", "How do I book my band to play there?", "what's the soup tonight", "can I book a rafting trip through you"]
- taught: ["Are dogs allowed on the patio?", "can we bring our dog"]
  answer: "Leashed dogs are welcome on the lower patio. Not indoors, sorry."
  same: ["is the patio dog friendly", "Do you allow pets?", "we have our golden retriever with us, is that ok", "can my pup sit with us outside"]
  other: ["do you serve hot dogs", "Is smoking allowed on the patio?", "is there a dog beach nearby", "can we bring our own wine"]
- taught: ["Where do we park?", "is there a parking lot", "do you have valet"]
  answer: "We have a free lot for guests, no valet. If it's full, use the public lot at the transit center across the road."
  same: ["how is parking", "Is parking free for diners?", "where can I leave the car while we eat", "is it hard to find a spot to park in summer"]
  other: ["is there a state park nearby", "Can we dock our boat there?", "where do we get the shuttle", "is there a lot of snow right now"]
- taught: ["Is there a kids menu?", "what do you have for children to eat"]
  answer: "Our kids menu for 12 and under has a burger, chicken strips, buttered pasta and grilled cheese, $9 each."
  same: ["do you have kids meals", "Anything for a picky 5 year old?", "childrens menu prices", "do you have chicken fingers or something for the little ones"]
  other: ["are kids allowed in the bar", "Do you have high chairs?", "is there a dessert menu", "what is there for children to do in Tahoe City"]
- taught: ["What's the dress code?", "can I come in ski clothes", "do I have to dress up"]
  answer: "Tahoe casual. Jeans, shorts and ski gear are all fine, we only ask for a shirt and shoes."
  same: ["are jeans ok", "What should we wear to dinner?", "is there a dresscode", "we're coming from the beach in shorts and flip flops, is that alright"]
  other: ["what dressings do you have", "Which ski resort is closest?", "do you sell shirts", "is there a discount with a ski pass"]
- taught: ["Do you do takeout?", "can I order to go"]
  answer: "Yes, the whole dinner menu is available to go. Call after 4:30 and pick up at the bar."
  same: ["is carry out available", "Can I call in an order and pick it up?", "to-go orders?", "we'd like to grab dinner to eat back at our cabin, can we"]
  other: ["can you take out the bacon from the mac and cheese", "What's the best thing to order?", "when is the best time to go", "can I order happy hour food at a table"]
- taught: ["Do you host weddings?", "can we have a rehearsal dinner there", "private events"]
  answer: "We host weddings, rehearsal dinners and other private parties for 20 to 120 guests. Call and ask for Susie."
  same: ["can I rent the restaurant for a party", "Do you do wedding receptions?", "looking for a venue for a company dinner for 40", "do you do buyouts"]
  other: ["what events are on in Tahoe City this weekend", "Can you recommend a wedding photographer?", "are you hiring a host", "is the river bank private"]
- taught: ["Do you have vegan options?", "what can a vegan eat"]
  answer: "The Farmers Market Salad and the spring roll are vegan, and the chef will make a vegan grilled vegetable and rice plate for $19."
  same: ["any vegan entrees", "My girlfriend is vegan, will she have something to order?", "do you have anything plant-based", "can the chef make something with no animal products"]
  other: ["what vegetables come with the salmon", "Do you have keto options?", "is the beef grass fed", "what can I eat with a nut allergy"]
- taught: ["Is the restaurant wheelchair accessible?", "are there stairs to get in"]
  answer: "There's a ramp at the front door, and the dining room, restrooms and upper patio are all step-free."
  same: ["handicap accessible?", "My mom is in a wheelchair, can she get to the patio?", "do you have a ramp", "is it ADA compliant"]
  other: ["is there river access from the restaurant", "Is there a cover charge to get in?", "where's the nearest boat ramp", "is the restaurant accessible from the bike trail"]
- taught: ["Can I bring a birthday cake?", "is there a cake cutting fee"]
  answer: "Sure, bring it along. We charge $2.50 a person to cut and plate it."
  same: ["can we bring our own cake", "Do you charge for outside desserts?", "I ordered a cake from a bakery, will you serve it for us", "cakeage fee?"]
  other: ["is there a corkage fee", "Do you have crab cakes?", "do I get a free dessert on my birthday", "is there a split plate fee"]
- taught: ["Do you sell gift cards?", "gift certificates", "can I buy someone a dinner as a gift"]
  answer: "Gift cards come in any amount. Pick one up at the host stand or call us and we'll mail it."
  same: ["how do I get a gift card", "Can you mail a gift certificate to my friend?", "I want to purchase a $100 giftcard", "do you offer dining vouchers I can give as a present"]
  other: ["do you take credit cards", "Is there a gift shop nearby?", "do you sell hats", "what's the balance on my gift card"]
- taught: ["Are you open on Christmas?", "are you open Thanksgiving", "holiday hours"]
  answer: "We're open from 5pm on every holiday except Christmas Day, when we're closed."
  same: ["will you be open new years eve", "Do you close for any holidays?", "open on the 4th of July?", "can we come for dinner on december 25"]
  other: ["what are the happy hour hours", "What's on the Thanksgiving menu?", "are you open for lunch", "can you see the July 4th fireworks from the patio"]
- taught: ["Is the patio heated?", "do you have heaters outside"]
  answer: "Yes, there are heat lamps on both levels plus a fire pit, and we lend out blankets."
  same: ["are there heat lamps", "Will we be warm enough sitting outside at night?", "is outdoor seating heated", "anything to keep us warm on the deck"]
  other: ["is the patio shaded", "Is there a fireplace inside?", "how much heat does the prawn dynamite have", "do you have music outside"]
- taught: ["Are you hiring?", "how do I apply for a job", "any server openings"]
  answer: "We hire for front and back of house every May and November. Drop off a resume any day between 3 and 5."
  same: ["do you have summer jobs", "Where can I send my resume?", "need any bartenders or cooks?", "I'd like to work at River Grill"]
  other: ["what are your opening times", "Does happy hour apply to the patio?", "our server did a great job, who can I tell", "can I hire your chef for a dinner at my house"]
- taught: ["Do you have TVs in the bar?", "can we watch the game there"]
  answer: "There are two TVs in the bar and we're glad to put on any game, sound off."
  same: ["do you show sports", "Will the 49ers game be on?", "is there a tv", "can I catch Monday night football at your bar"]
  other: ["do you have any wild game on the menu", "Can we watch the sunset from there?", "do you have wifi in the bar", "do you have board games"]
