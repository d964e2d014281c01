- taught: ["what happens if it rains?", "do you go out in bad weather", "rain policy"]
  answer: "We launch in light rain. If there's lightning we hold all trips, and you can pick a new date or get your money back."
  same: ["are trips still on when its raining", "what if there's a thunderstorm", "The forecast looks stormy for our day. What do you do then?", "do you cancel for wether"]
  other: ["is it going to rain tomorrow", "do you sell rain ponchos", "what happens if we run late?", "is the water still clear after rain"]
- taught: ["what is your cancellation policy?", "can I get a refund if I cancel"]
  answer: "Cancel at least 24 hours ahead for a full refund. After that we keep half."
  same: ["is there a fee to cancel", "how late can i call it off and get my money back", "Our plans changed and we can't come next week. Do we lose what we paid?", "cancelation rules"]
  other: ["what is your pet policy?", "can I get a refund if we see no manatees", "have there been any cancellations for today", "how do I make a reservation"]
- taught: ["is there a weight limit?"]
  answer: "Singles hold up to 300 lb, tandems 500 lb and canoes 700 lb."
  same: ["max weight for a kayak", "I'm 280 pounds, will a single hold me?", "how much can the tandem carry", "any wieght restrictions"]
  other: ["how much does the kayak itself weigh", "is there a speed limit on the river", "is there a height limit?", "how much is a tandem"]
- taught: ["what's the minimum age?", "can I bring my toddler", "how old do kids have to be"]
  answer: "Children must be at least 3 to ride along with an adult, and 12 to paddle their own boat."
  same: ["can a 2 year old come", "age requirement for children", "My son is 13. Is he old enough for his own kayak?", "are babies allowed in the boats"]
  other: ["is there a kids' price", "how old are your kayaks", "do you do kids' birthday parties", "is there a maximum age?"]
- taught: ["are there alligators?", "will we see gators on the river"]
  answer: "Once in a while. They prefer warmer, darker water and keep to themselves, so just give them room."
  same: ["any gators?", "should i be worried about aligators", "My wife is nervous about alligators. How common are they?", "do gators live in the weeki wachee"]
  other: ["are there snakes?", "will we see turtles on the river", "where can I eat gator nearby", "are there sharks"]
- taught: ["when is the best time to see manatees?", "manatee season"]
  answer: "November through March, early in the morning, gives you the best odds."
  same: ["what month are the manatees around", "when are we most likely to spot a sea cow", "We're picking vacation dates around seeing manatees. When should we come?", "best time of day for manatess"]
  other: ["can I touch the manatees", "when is the best time to see the mermaids?", "what do manatees eat", "when is scallop season"]
- taught: ["how cold is the water?"]
  answer: "About 72 degrees all year."
  same: ["water temp", "is the river warm in january", "What temperature should we expect the spring water to be?", "is the water chilly"]
  other: ["how deep is the water?", "how clear is the water", "do you sell cold water", "how cold is the air in January"]
- taught: ["do you rent paddleboards?", "do you have SUPs"]
  answer: "No, just kayaks and canoes."
  same: ["can i get a stand up paddle board", "sup rental?", "My daughter would rather paddleboard. Do you have one for her?", "are padle boards available"]
  other: ["are paddles included", "can I launch my own paddleboard", "do you rent canoes?", "do you rent snorkel gear"]
- taught: ["do you have lockers?", "where can I leave my keys", "somewhere to store valuables"]
  answer: "We'll hold keys and small valuables behind the desk for free while you're on the water."
  same: ["can you keep my wallet while we paddle", "lockers available?", "I don't want to lose my car keys in the river. What should I do with them?", "is there a safe place for my purse"]
  other: ["I dropped my keys in the river, has anyone found them", "where can I leave my car", "can I store my kayak with you over the winter", "is there a store nearby"]
- taught: ["are there bathrooms along the river?", "restrooms on the trip"]
  answer: "There are restrooms at the launch and at the finish, but none in between."
  same: ["where can i pee during the paddle", "any toilets on the way", "Three hours is a long time for my kids. Is there a potty stop?", "is there a bathroom at the launch"]
  other: ["are there restaurants along the river?", "are there showers", "are the restrooms wheelchair accessible", "how long is the trip"]
- taught: ["is it ok for beginners?", "I've never kayaked before", "do I need experience", "how hard is the paddle"]
  answer: "It's an easy downstream float, and the current does most of the work. About half our guests are first-timers."
  same: ["good for first timers?", "is the route difficult", "We're total newbies and not very fit. Will we manage?", "how strenous is it"]
  other: ["do you give kayak rolling lessons", "do I need ID", "is the paddle included", "how hard are the seats"]
- taught: ["can I bring a cooler?"]
  answer: "Yes, a small one, up to 20 quarts, fits behind the seat."
  same: ["are coolers allowed", "ice chest ok?", "We'd like to keep our sandwiches cold. Will a little Yeti fit in the kayak?", "can we take a cooler on the boat"]
  other: ["can I bring beer?", "do you rent coolers", "is it cooler in the morning", "can I bring a speaker?"]
- taught: ["can I fish from the kayak?", "is fishing allowed"]
  answer: "Yes, once you're past the state park boundary. You'll need a Florida freshwater license."
  same: ["can i bring my rod", "ok to fish on the river?", "I'd love to cast a line on the way down. Is that permitted?", "fishin allowed?"]
  other: ["are there fish in the river", "do you sell bait", "is fishing banned?", "how much is a fishing license"]
- taught: ["do you take credit cards?", "how can I pay"]
  answer: "Cash, Visa, Mastercard and Discover are all fine. We can't take Amex or Venmo."
  same: ["is it cash only", "payment methods", "Can I put the rental on my Mastercard?", "do u accept venmo"]
  other: ["how much do I pay for a canoe", "do you sell gift cards?", "do I pay before or after the trip", "my credit card was charged twice"]
- taught: ["do you offer group discounts?"]
  answer: "Yes, 15% off when you book eight or more boats."
  same: ["is it cheaper for a big group", "group rate?", "We need ten kayaks for a family reunion. Any price break?", "do large parties get a deal"]
  other: ["do you offer military discounts?", "can you plan a group scavenger hunt", "are you on Groupon", "is there a Florida resident discount"]
- taught: ["do I need to sign a waiver?", "is there a release form"]
  answer: "Yes, everyone signs one at check-in. A parent or guardian signs for anyone under 18."
  same: ["any liability paperwork", "waiver required?", "Are there forms we have to sign before we go out?", "do we have to sign a waver"]
  other: ["can you waive the launch fee", "can I skip the waiver?", "is there a sign at your entrance", "do I need to wear shoes"]
- taught: ["how many miles is the trip?", "what distance do we paddle", "length of the route in miles"]
  answer: "Five and a half miles from launch to take-out."
  same: ["how far do we paddle", "total distance?", "I'm logging it on my watch. What's the mileage of the run?", "how many miles downriver do you go"]
  other: ["how many hours is the trip?", "how many miles are you from Tampa", "what distance should we keep from manatees", "how far is Hospital Hole from you"]
- taught: ["can three people fit in one boat?", "can we put a third person in a tandem"]
  answer: "A canoe takes three adults. A tandem takes two adults plus one child under 50 lb in the middle."
  same: ["do you have a 3 seater", "2 adults and a small kid in one kayak?", "There are three of us and we'd like to share a boat. What works?", "how many people fit in a canoe"]
  other: ["how many people fit in the shuttle", "can one person paddle a tandem alone", "how much is a canoe", "can we reserve three boats"]
- taught: ["do you have dry bags?"]
  answer: "Yes, we sell them at the shop for $12, and waterproof phone pouches for $8."
  same: ["can i buy a waterproof bag there", "drybags for sale?", "Do you have anything to keep my phone from getting wet?", "do you sell waterproof pouches"]
  other: ["will I stay dry in the kayak", "do you have trash bags?", "do you have towels to dry off", "do you have life jackets?"]
- taught: ["are your kayaks sit-on-top?", "sit in or sit on kayaks"]
  answer: "They're all sit-on-tops, with padded backrests."
  same: ["what style of kayak do you use", "are they the enclosed kind", "I hate having my legs inside a cockpit. Are your kayaks open?", "do you have sit inside kayaks"]
  other: ["are your kayaks for sale?", "can I sit in the front of the shuttle", "how much are your kayaks to rent", "what color are the kayaks"]
- taught: ["what if my kayak flips?", "what do I do if we tip over"]
  answer: "Hold on to the boat, stand up or float to the shallows, and climb back on. If you need a hand, call the number on the hull."
  same: ["what happens if we capsize", "what if i fall out", "Say the canoe rolls over, how do we get back in?", "what to do if we overturn"]
  other: ["should we tip the driver", "can I wear flip flops", "what if I damage the kayak?", "what do I do if we're running late"]
- taught: ["can I go if I can't swim?"]
  answer: "Yes, as long as you keep your life jacket on the whole way."
  same: ["are non swimmers allowed", "i dont know how to swim, can i still kayak", "My mother never learned to swim. Can she come with us?", "ok for weak swimmers?"]
  other: ["do I have to be able to swim?", "can I go swimming in the river", "can I go if I'm pregnant?", "can I swim with manatees"]
- taught: ["is the state park fee included?", "do I have to pay park admission too"]
  answer: "The park charges its own $6 per person at the ramp, on top of our rental price."
  same: ["is there a separate park entry fee", "how much does the state park charge paddlers", "Besides the rental, will we owe the park anything?", "park entrance cost extra?"]
  other: ["is the shuttle included?", "do I have to pay to park my car", "is sales tax included", "what time does the state park close"]
- taught: ["can I fly a drone?", "are drones allowed over the river"]
  answer: "No, they aren't permitted anywhere on our route."
  same: ["drone ok?", "can i bring my DJI", "I'd like some aerial footage with my quadcopter. May I?", "can we film with a drone"]
  other: ["can I bring a GoPro?", "are drones prohibited?", "are pets allowed on the river", "which airport should I fly into"]
- taught: ["are you open in winter?", "do you run all year"]
  answer: "Yes, all twelve months. Christmas Day is the only day we take off."
  same: ["open year round?", "can we rent in january", "We're visiting in February. Will you be operating then?", "are u open in the off season"]
  other: ["do you close for the winter?", "what should I wear in winter", "what time do you open", "is it cheaper in winter"]
- taught: ["when is the river least crowded?"]
  answer: "Tuesday to Thursday, on the first launch of the morning."
  same: ["quietest time to go", "how do we avoid the crowds", "We'd like the water mostly to ourselves. Which day should we book?", "what days are less busy"]
  other: ["when is the river highest?", "when is the last launch", "is the shuttle crowded", "how many people visit the river each year"]
- taught: ["where can we eat afterwards?", "any restaurants nearby", "good lunch spot near you"]
  answer: "We like Becky Jack's Food Shack, five minutes down Cortez. Get the fish tacos."
  same: ["food close by?", "where should we grab dinner after paddling", "We'll be starving when we finish. Any place you'd recommend?", "resturant recommendations"]
  other: ["should we bring lunch", "any hotels nearby", "can we eat the fish we catch", "do you provide lunch on tours"]
- taught: ["how much is night kayaking?", "price of the after hours trip"]
  answer: "$55 a person, lights and guide included."
  same: ["night paddle cost", "what do you charge for going out after dark", "We're interested in the nighttime trip. What would it run us?", "rate for nite kayaking"]
  other: ["do you offer night kayaking", "what time does night kayaking start", "how much is a single kayak?", "price of a scavenger hunt"]
- taught: ["are the mosquitoes bad?"]
  answer: "Hardly any out on the water. A bit of repellent helps at the launch in summer."
  same: ["do i need bug spray", "is it buggy", "I get eaten alive by skeeters. Will that be a problem?", "lots of mosquitos on the river?"]
  other: ["is the traffic bad?", "do I need sunscreen", "there's a bug on your website", "are the rapids bad"]
- taught: ["can you help someone with limited mobility get in the kayak?", "is it accessible for wheelchair users"]
  answer: "Yes. The ramp has a transfer bench, and our staff will help at both ends. Mention it when you book."
  same: ["do you accommodate disabled paddlers", "handicap accessible launch?", "Dad has bad knees. Can somebody help him in and out of the boat?", "i use a wheelchair, can i still go"]
  other: ["can you help me load my kayak on my car", "are service animals allowed", "is the river accessible by motorboat", "is mobile signal limited on the river"]
