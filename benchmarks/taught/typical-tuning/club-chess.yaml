- taught: ["Is there parking?", "where do I park", "do I have to pay for parking at the library"]
  answer: "Parking is free at both venues. Use Montreal St for the library and the side lot at the Legion."
  same: ["where can i park on fridays", "Does the Legion have a parking lot?", "is parking free", "I'm driving in, where should I leave my car?"]
  other: ["do you ever play in the park", "Are there chess tables in any Goderich parks?", "do I have to pay to play", "can someone give me a ride from Clinton"]
- taught: ["Do you offer lessons?", "is there a coach", "can someone teach me chess"]
  answer: "Riley runs a free 30 minute lesson every Tuesday at 6, and can arrange private coaching at $25 an hour."
  same: ["do you have chess classes", "I'm looking for coaching for my son", "are private lessons available", "will anyone show me how to play"]
  other: ["how much is Your First Chess Lessons", "Can I volunteer as a coach?", "can someone teach me checkers", "do you offer volunteer hours"]
- taught: ["Do parents have to stay?", "can I drop off my child"]
  answer: "Kids under 12 need an adult to stay in the building. 12 and up can be dropped off."
  same: ["can i leave my 9 year old and come back at 8", "Do kids need to be accompanied by an adult?", "is it drop off or do I stay with my daughter", "can my teenager come without a parent"]
  other: ["do I have to stay the whole two hours as a player", "Can parents play too?", "can I drop off a book order payment", "is my child too young for chess at 5"]
- taught: ["Is the club wheelchair accessible?", "are there stairs"]
  answer: "Both venues are step-free. The library has an elevator and the Legion has a ramp at the side door."
  same: ["can I get in with a wheelchair", "Is there an elevator at the library?", "i use a walker, is the legion accessible", "are the venues ok for someone with mobility issues"]
  other: ["do you have braille chess sets", "Is there wifi access?", "are there enough chairs for spectators", "is there a club ladder"]
- taught: ["How much is the tournament entry fee?", "what does it cost to enter a tournament"]
  answer: "Rated tournaments are $20 for adults and $10 for under 18s. Casual ones are free."
  same: ["are tournaments free", "Do I have to pay to play in the rated tournament?", "tournament fee for juniors", "price to compete in your next event"]
  other: ["is there a fee to join the club", "How much does it cost to sponsor a tournament?", "when is the next tournament", "how much is the endgame manual"]
- taught: ["How do I get a CFC membership?", "where do I get a CFC ID", "how do I join the Chess Federation of Canada"]
  answer: "Sign up at chess.ca and your CFC ID is emailed within a day or two. Riley can help you with it on a club night."
  same: ["how do i get a cfc number", "I need to register with the CFC, how?", "where can I buy a CFC membership", "how to become a member of the Canadian chess federation"]
  other: ["how do I become a member of your club", "What does CFC stand for?", "do I need to show ID at the Legion", "how do I join the mailing list"]
- taught: ["What time control do you use in tournaments?", "how long are the rated games"]
  answer: "Our rated tournaments are 25 minutes each plus a 5 second increment."
  same: ["whats the time control", "How many minutes does each player get in a tournament game?", "are your tournaments blitz, rapid or classical", "is there increment in rated games"]
  other: ["what time does the club start", "How long has the club been running?", "how many rounds are in a tournament", "how long until my rating updates"]
- taught: ["Are there prizes at tournaments?", "what do you win"]
  answer: "The top three get trophies, first place also gets $100, and there's a medal for the best junior."
  same: ["is there prize money", "What does the winner get?", "do kids get trophies or medals", "any cash prizes"]
  other: ["who won the last tournament", "Can my business sponsor a trophy?", "how do you win at chess", "is there food at tournaments"]
- taught: ["Do you meet in the summer?", "does the club run all year"]
  answer: "We run all year, July and August included. There's no summer break."
  same: ["are you still on in July and August", "Is there a summer break?", "is the club year round or seasonal", "do meetings stop when school ends in june"]
  other: ["do you run a summer camp", "What year did the club start?", "who runs the club", "do you meet on weekends"]
- taught: ["How much are the hoodies?", "hoodie price"]
  answer: "Hoodies are $45 for adults and $35 for youth."
  same: ["what does a hoodie cost", "How much for a club sweatshirt?", "price of a kids hoodie", "how much do you charge for the hoodies with the logo"]
  other: ["how much are the coasters", "What colours do the hoodies come in?", "how much are the books", "can you ship a hoodie to Toronto"]
- taught: ["How do I donate money?", "can I send an e-transfer to support the club", "where can I make a donation"]
  answer: "Thank you! E-transfer goderichchessclub@gmail.com or give cash to Michael at any meeting."
  same: ["I'd like to give the club $50, how do I do that", "how can i donate", "Do you take donations by etransfer?", "best way to contribute financially"]
  other: ["can I donate an old chess set", "What are donations used for?", "do you give tax receipts for donations", "can I transfer my US rating"]
- taught: ["Do I have to be a Legion member to come on Friday?", "is the Legion open to non members for chess"]
  answer: "No Legion membership needed. Just tell them at the door you're there for chess."
  same: ["do i need a legion membership", "I don't belong to the Legion, can I still come Friday?", "is friday night for legion members only", "can non-veterans get into the Legion to play"]
  other: ["where is the Legion", "Do I need a library card on Tuesday?", "is the Legion bar open on Friday", "how many members do you have"]
- taught: ["Do you play online?", "are there online club games"]
  answer: "Yes, we hold an online arena on our Chess.com club page every Sunday at 7 pm."
  same: ["can I play with the club from home", "Do you run any online tournaments?", "is there a virtual club night", "do members play each other over the internet"]
  other: ["can I order merch online", "Are the tournament results online?", "do you play outdoors", "do you play other board games"]
- taught: ["Can I borrow a chess set?", "do you lend out boards to take home"]
  answer: "We have four loaner sets. Sign one out with a volunteer and bring it back within two weeks."
  same: ["can i take a board home for the week", "Do you loan chess sets?", "my son wants to practice at home, could we borrow a set", "is it possible to sign out a board and pieces"]
  other: ["do I need to bring my own board", "Do you sell chess sets?", "who is on the club's board", "can I borrow a pen"]
- taught: ["Do you play Chess960?", "any chess variants", "does anyone play bughouse"]
  answer: "Yes! The last Friday of the month is variants night, with Chess960 and bughouse."
  same: ["can I play fischer random at the club", "Is there a variants night?", "do you guys do bughouse", "anyone into 960 or freestyle chess"]
  other: ["does anyone play Go", "Is a 960 rating good enough to join?", "are pairings random", "does anyone play the Sicilian"]
