- taught: ["do you take reservations?", "can I book a table", "reserve for dinner"]
  answer: "Yes, call 530.581.2644 after 2pm or use OpenTable. Weekends fill up quickly."
  same: ["do u take resevations", "Hi, we'd like to book for two this Friday, is that possible?", "can you hold a table for us tonight", "table booking"]
  other: ["how do I cancel my reservation", "can I book a hotel room through you?", "is it walk-ins only?", "do you have a reserve cabernet"]
- taught: ["where do I park?"]
  answer: "We have our own free lot behind the building. If it's full, use the public lot across the bridge."
  same: ["is there parking", "where can we leave the car while we eat", "parking lot?", "Driving over from Reno, will I have somewhere to park?"]
  other: ["is there a state park nearby", "can I leave my RV in your lot overnight?", "where are you located", "does the parking lot have an EV charger"]
- taught: ["are dogs allowed on the patio?", "can I bring my dog"]
  answer: "Leashed dogs are welcome on the lower patio. We'll even bring out a water bowl."
  same: ["dog friendly?", "We'll have our golden retriever with us, can he sit outside with us?", "is my pup ok on the deck", "do you allow dogs"]
  other: ["do you have hot dogs", "is smoking allowed on the patio?", "can I bring my cat", "know a good dog sitter in Tahoe City?"]
- taught: ["is there a dress code?", "what should I wear"]
  answer: "Come as you are. Jeans, shorts and ski gear are all fine."
  same: ["do we need to dress up", "are shorts ok", "Does my husband need a jacket and tie?", "dresscode"]
  other: ["what dressing comes on the buffalo chicken salad", "is there a promo code?", "what should I order", "do you sell t-shirts"]
- taught: ["do you have a kids menu?"]
  answer: "Yes, for 12 and under: grilled cheese, buttered pasta, chicken strips or a small burger, $8 each."
  same: ["childrens menu?", "is there anything for a picky 6 year old to eat", "do you do kid's meals", "We're coming with two little ones, do you have smaller dishes for them?"]
  other: ["do kids eat free?", "do you have high chairs", "do you have a dessert menu?", "can kids sit at the bar"]
- taught: ["do you do takeout?", "can I order food to go", "pickup orders"]
  answer: "Yes, the whole dinner menu. Phone it in after 4:30 and collect it at the host stand."
  same: ["carry out available?", "can i call in an order and pick it up", "do you do take away", "We'd rather eat at our cabin, can I grab dinner from you and take it with me?"]
  other: ["do you deliver?", "can I get a margarita to go", "is it dine-in only?", "where's the raft take out on the river"]
- taught: ["do you sell gift cards?", "gift certificate"]
  answer: "We do, in any amount. Buy one at the bar, or call and we'll mail it."
  same: ["can I buy a giftcard", "I'd like to give my parents a voucher for dinner at your place", "how do i get a gift certificate", "I live in Ohio, can I purchase a gift card for a friend by phone"]
  other: ["how do I check my gift card balance", "do your gift certificates expire?", "do you take credit cards?", "is there a gift shop"]
- taught: ["are you wheelchair accessible?", "is there a ramp"]
  answer: "Yes. There's a ramp at the front door, and the dining room, restrooms and upper patio are all on one level."
  same: ["can someone in a wheelchair get in", "ADA accessible?", "My mom uses a walker and can't do stairs, will she be able to get to a table?", "is there step free access"]
  other: ["is there a boat ramp nearby", "do I have to climb stairs to get in?", "do you have a braille menu", "are you accessible by bus"]
- taught: ["can I bring my own birthday cake?"]
  answer: "Sure. We'll keep it in the fridge, then slice and plate it for $2 a person."
  same: ["is it ok to bring a cake from a bakery", "cake cutting fee?", "It's my wife's 40th and I've baked her a cake. Can we have it at the table?", "outside cake allowed?"]
  other: ["can I bring my own wine?", "do I get a free dessert on my birthday", "can you bake a birthday cake for us", "do you have crab cakes"]
- taught: ["do you host private events?", "can we have our rehearsal dinner there", "private room for a party", "rent the restaurant"]
  answer: "Our River Room seats 40, and the whole restaurant can be bought out for up to 130. Call and ask for Dana, who handles events."
  same: ["looking for a venue for our company holiday party", "do you have a private dining room", "could we hold a small wedding reception at River Grill?", "full buyout possible?"]
  other: ["do you cater events off site", "what events are on in Tahoe City this weekend", "how much does the private room cost", "can we rent rafts from you"]
- taught: ["do you have vegan options?", "anything plant based"]
  answer: "The chef makes a vegan green curry with rice and seasonal vegetables on request, and the Farmers Market Salad is vegan as it is."
  same: ["vegan food?", "my daughter eats no animal products, what can she have", "what can a vegan order", "any vegen entrees"]
  other: ["do you have keto options?", "are your wines vegan", "can the caesar be made gluten free", "is the meat halal"]
- taught: ["are you open on Thanksgiving?"]
  answer: "Yes, from 2 to 8pm, with a three-course turkey dinner."
  same: ["open thanksgiving day?", "can we come for thanksgiving dinner", "Will you be serving on Turkey Day this year?", "r u open for thanksgivng"]
  other: ["are you open on Christmas?", "are you closed on Thanksgiving?", "how much is the Thanksgiving dinner", "are you open on Mondays"]
- taught: ["can we split the check?", "separate checks"]
  answer: "Yes, up to four ways per table. Just tell your server when you order."
  same: ["can each couple pay separately", "do you split bills", "Three of us are coming, can we each pay our own share?", "seperate tabs ok?"]
  other: ["is there a charge to split an entree", "can I pay by check?", "how much is the split of sparkling wine", "does it all have to go on one bill?"]
- taught: ["is gratuity added for large groups?", "automatic tip"]
  answer: "We add 20% for parties of seven or more. Smaller tables tip as they like."
  same: ["is the tip included in the bill", "do you auto grat", "There will be 10 of us, will there be a service charge?", "what size party gets gratuity added"]
  other: ["what's in the tri tip burrito", "is there a discount for large groups?", "is tax included in the menu prices", "do servers pool their tips"]
- taught: ["are you hiring?", "how do I apply for a job", "server positions"]
  answer: "We take on staff every May and November. Drop off a resume between 3 and 4:30pm and ask for the manager."
  same: ["any job openings", "I'm a line cook moving to Tahoe and would love to work for you", "need bartenders for the summer?", "employment"]
  other: ["what do you pay your servers", "can I hire your chef for a night at my house", "does happy hour pricing apply to starters", "do you provide employee housing"]
- taught: ["what time does the kitchen close?"]
  answer: "Last food orders are at 9pm, or 9:30 on Friday and Saturday."
  same: ["how late do you serve food", "when's the last order for dinner", "We won't get into town until 8:45, can we still eat?", "kitchen open til when"]
  other: ["what time do you open?", "what time does happy hour end", "what time is last call for drinks", "how close are you to the lake"]
- taught: ["do you have wifi?", "wifi password"]
  answer: "Guest wifi is free. Join RiverGrill-Guest, no password needed."
  same: ["is there internet for customers", "wi-fi?", "how do I get online at the restaurant", "I need to send some emails over dinner, is there a wireless network I can use"]
  other: ["do you have outlets to charge a laptop", "I forgot my OpenTable password", "is there Verizon signal there", "do you have an ATM?"]
- taught: ["I left my jacket there last night", "lost and found"]
  answer: "Anything left behind is kept at the host stand for 30 days. Call after 2pm with a description and we'll look."
  same: ["did anyone turn in a pair of sunglasses", "I think I forgot my phone at our table", "do you have a lost & found", "who do I ask about a scarf i lost at your bar"]
  other: ["we're lost, what's your address", "is there a coat check", "I forgot what time my reservation is", "I was overcharged last night"]
- taught: ["do you have TVs in the bar?"]
  answer: "Yes, two screens above the bar, usually tuned to sports. Ask the bartender for your game."
  same: ["can I watch the game there", "is there a tv", "Will you be showing the 49ers on Sunday night?", "do you show sports"]
  other: ["do you have draft beer in the bar?", "has the restaurant been on TV", "do you serve wild game", "is the bar free of TVs? I want a quiet drink"]
- taught: ["is the patio heated?", "will it be cold sitting outside"]
  answer: "We have propane heaters on both levels and blankets to borrow, so it stays comfortable on chilly evenings."
  same: ["outdoor heaters?", "do you have heat lamps on the deck", "It gets chilly after sunset, is there anything to keep us warm out on the patio?", "heated outdoor seating"]
  other: ["is the patio covered when it rains", "is there live music on the patio?", "how cold is the river", "is the dining room air conditioned"]
