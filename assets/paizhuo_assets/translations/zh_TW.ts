<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>chat</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>傳送</translation>
    </message>
    <message>
        <source>Hello, everyone</source>
        <translation>大家好</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>該你啦！</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>稍等一下</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>打得好</translation>
    </message>
    <message>
        <source>Sorry!</source>
        <translation>不好意思！</translation>
    </message>
    <message>
        <source>Thank you</source>
        <translation>謝謝</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>再來一場？</translation>
    </message>
    <message>
        <source>I must go</source>
        <translation>我得走了</translation>
    </message>
    <message>
        <source>{name}: {words}</source>
        <translation>{name}：{words}</translation>
    </message>
</context>
<context>
    <name>climbing</name>
    <message>
        <source>Gather</source>
        <translation>理牌</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>上輪</translation>
    </message>
    <message>
        <source>Nothing in your hand beats this</source>
        <translation>沒有牌能壓過</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>出牌</translation>
    </message>
    <message>
        <source>To beat: {play}</source>
        <translation>最大：{play}</translation>
    </message>
    <message>
        <source>SJ</source>
        <translation>小</translation>
    </message>
    <message>
        <source>BJ</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩</translation>
    </message>
    <message>
        <source>First choose the cards to play</source>
        <translation>請先選牌</translation>
    </message>
    <message>
        <source>No trick has been taken yet</source>
        <translation>還沒有打完一輪</translation>
    </message>
    <message>
        <source>Last trick, taken by: {name}</source>
        <translation>上一輪：{name}最大</translation>
    </message>
    <message>
        <source>You lead, so you must play</source>
        <translation>該你先出，不能不出</translation>
    </message>
    <message>
        <source>These cards do not make a play</source>
        <translation>這幾張不成牌型</translation>
    </message>
    <message>
        <source>It takes the same shape and length, or a bomb</source>
        <translation>要同樣的牌型和張數，或者炸彈</translation>
    </message>
    <message>
        <source>Not higher than the play on the table</source>
        <translation>沒有桌上的大</translation>
    </message>
    <message>
        <source>Only a higher bomb beats a bomb</source>
        <translation>只有更大的炸彈才能壓炸彈</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>單張</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>對子</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>三張</translation>
    </message>
    <message>
        <source>Triple with one</source>
        <translation>三帶一</translation>
    </message>
    <message>
        <source>Triple with a pair</source>
        <translation>三帶一對</translation>
    </message>
    <message>
        <source>Four with two</source>
        <translation>四帶二</translation>
    </message>
    <message>
        <source>Four with two pairs</source>
        <translation>四帶兩對</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>順子</translation>
    </message>
    <message>
        <source>Pair run</source>
        <translation>連對</translation>
    </message>
    <message>
        <source>Triple run</source>
        <translation>飛機</translation>
    </message>
    <message>
        <source>Triple run with singles</source>
        <translation>飛機帶單</translation>
    </message>
    <message>
        <source>Triple run with pairs</source>
        <translation>飛機帶對</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>王炸</translation>
    </message>
    <message>
        <source>Four jokers</source>
        <translation>天王炸</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸彈</translation>
    </message>
</context>
<context>
    <name>crash</name>
    <message>
        <source>Something went wrong. You can try to play on.</source>
        <translation>程式出了點問題，可以試著繼續玩。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>詳細情況記在 {path}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>doudizhu</name>
    <message>
        <source>Landlord</source>
        <translation>地主</translation>
    </message>
    <message>
        <source>Peasant</source>
        <translation>農民</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>重新發牌</translation>
    </message>
    <message>
        <source>Nobody bid three times: the first seat takes it at 1</source>
        <translation>連續三次沒人叫，由先叫的人按 1 分當地主</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>春天</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍數</translation>
    </message>
    <message>
        <source>Kitty</source>
        <translation>底牌</translation>
    </message>
    <message>
        <source>No bid</source>
        <translation>不叫</translation>
    </message>
    <message>
        <source>Bid {points}</source>
        <translation>{points} 分</translation>
    </message>
    <message>
        <source>Dou Dizhu</source>
        <translation>鬥地主</translation>
    </message>
    <message>
        <source>All against the landlord</source>
        <translation>叫分搶地主，七星連炸</translation>
    </message>
    <message>
        <source>Seven-star chains</source>
        <translation>七星連炸</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典三人</translation>
    </message>
    <message>
        <source>Four players with two decks, or the classic three with one.</source>
        <translation>七星連炸是四人兩副牌，經典是三人一副牌。</translation>
    </message>
    <message>
        <source>{stars}-star bomb</source>
        <translation>{stars}星炸</translation>
    </message>
    <message>
        <source>{stars}-star chain of {links}</source>
        <translation>{stars}星{links}連炸</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>發牌</translation>
    </message>
    <message>
        <source>A clumped deal keeps ranks together, for many large bombs.</source>
        <translation>不洗牌時相同點數常在一起，大炸彈很多。</translation>
    </message>
    <message>
        <source>Clumped</source>
        <translation>不洗牌</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>叫分</translation>
    </message>
    <message>
        <source>The landlord wins</source>
        <translation>地主獲勝</translation>
    </message>
    <message>
        <source>The peasants win</source>
        <translation>農民獲勝</translation>
    </message>
    <message>
        <source>A bid must be higher than the last</source>
        <translation>叫分要比前面的高</translation>
    </message>
    <message>
        <source>Each triple may carry a pair.</source>
        <translation>每個三張可以帶一對。</translation>
    </message>
    <message>
        <source>Four to eight of a rank are a bomb of that many stars, and equal bombs of neighbouring ranks are a chain. More cards win, then more stars, then the higher rank; the four jokers beat all. Each bomb or link adds its stars less 3 to the multiplier, and the jokers add 6.</source>
        <translation>四到八張同點數是炸彈，幾張就是幾星；星數相同、點數相連的炸彈是連炸。先比張數，再比星數，最後比點數；四個王最大。每個炸彈（連炸按每一節）給倍數加上「星數減 3」，四個王加 6。</translation>
    </message>
    <message>
        <source>Each triple may carry a single or a pair; four alike, two singles or two pairs.</source>
        <translation>每個三張可以帶一張或一對，四張可以帶兩張或兩對。</translation>
    </message>
    <message>
        <source>Four of a rank beat any plain play, and the two jokers beat all. Each bomb doubles the multiplier.</source>
        <translation>四張同點數是炸彈，能壓任何普通牌型；王炸最大。每個炸彈翻一倍。</translation>
    </message>
    <message>
        <source>From low to high: 3 to A, 2, small joker, big joker. Play a single, a pair or a triple; or five singles, three pairs or two triples in a row, or more, up to the ace.</source>
        <translation>從小到大是 3 到 A、2、小王、大王。可以出單張、對子、三張；順子至少五張，連對至少三對，飛機至少兩個三張，最大連到 A。</translation>
    </message>
    <message>
        <source>The highest bidder is the landlord, takes the kitty and leads against all the others. Beat the play on the table with the same shape or a bomb, or pass. The first player out wins for their side.</source>
        <translation>叫分最高的當地主，拿底牌、先出，一人對其餘各家。輪到你時用同樣的牌型或炸彈壓過桌上的牌，或者不出。誰先出完，哪一方就贏。</translation>
    </message>
    <message>
        <source>Each peasant pays or receives the bid times the multiplier. Spring doubles it: no peasant played, or the landlord played only once.</source>
        <translation>每個農民輸贏「叫分 × 倍數」。農民一張沒出，或者地主只出過一手，叫春天，再翻一倍。</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>{count}</source>
        <translation>{count} 人</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>改規則</translation>
    </message>
    <message>
        <source>Brew some tea and stay for a few hands</source>
        <translation>沏一壺茶，坐下來打兩圈</translation>
    </message>
    <message>
        <source>Paizhuo</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
</context>
<context>
    <name>kawuxing</name>
    <message>
        <source>Wall</source>
        <translation>餘牌</translation>
    </message>
    <message>
        <source>Stake {points}</source>
        <translation>漂 {points}</translation>
    </message>
    <message>
        <source>Pung</source>
        <translation>碰</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>亮倒</translation>
    </message>
    <message>
        <source>Drawn hand</source>
        <translation>荒莊</translation>
    </message>
    <message>
        <source>Choose your side stake for this hand</source>
        <translation>這一局漂幾分？</translation>
    </message>
    <message>
        <source>Choose the tile to discard as you show</source>
        <translation>選一張牌打出，同時亮倒</translation>
    </message>
    <message>
        <source>No stake</source>
        <translation>不漂</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>亮</translation>
    </message>
    <message>
        <source>Kong</source>
        <translation>槓</translation>
    </message>
    <message>
        <source>{names} will win on {tile}.</source>
        <translation>{names}正等著{tile}，打出去就點炮。</translation>
    </message>
    <message>
        <source>the horse is {tile}</source>
        <translation>買馬翻到{tile}</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胡牌</translation>
    </message>
    <message>
        <source>Robbed</source>
        <translation>被搶槓</translation>
    </message>
    <message>
        <source>Dealt in</source>
        <translation>點炮</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>聽牌</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未聽</translation>
    </message>
    <message>
        <source>* by self-draw only</source>
        <translation>* 只能自摸</translation>
    </message>
    <message>
        <source>Kawuxing</source>
        <translation>卡五星</translation>
    </message>
    <message>
        <source>Mahjong for three</source>
        <translation>三人麻將，亮倒翻倍</translation>
    </message>
    <message>
        <source>Suizhou rules</source>
        <translation>隨州玩法</translation>
    </message>
    <message>
        <source>Xiangyang rules</source>
        <translation>襄陽玩法</translation>
    </message>
    <message>
        <source>Xiaogan rules</source>
        <translation>孝感玩法</translation>
    </message>
    <message>
        <source>Tables differ: Xiangyang and Xiaogan are common settings, not official ones.</source>
        <translation>各地打法不一：襄陽、孝感只是常見的設定，並非官方規則。</translation>
    </message>
    <message>
        <source>The most that a hand&apos;s value can be.</source>
        <translation>一手牌最多算多少倍。</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <translation>七對</translation>
    </message>
    <message>
        <source>What seven pairs multiply a hand by.</source>
        <translation>七對算幾倍。</translation>
    </message>
    <message>
        <source>Five star</source>
        <translation>卡五星</translation>
    </message>
    <message>
        <source>What winning on the 5 of a 4-5-6 multiplies a hand by.</source>
        <translation>胡四五六中間的五算幾倍。</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>四歸</translation>
    </message>
    <message>
        <source>Whether four alike count only when the winning tile is one of them.</source>
        <translation>半頻道要胡的正是第四張才算；全頻道胡哪張都算。</translation>
    </message>
    <message>
        <source>Winning tile</source>
        <translation>半頻道</translation>
    </message>
    <message>
        <source>Any tile</source>
        <translation>全頻道</translation>
    </message>
    <message>
        <source>Winning on a discard</source>
        <translation>點炮胡</translation>
    </message>
    <message>
        <source>What a hand must be worth to win on another player&apos;s tile.</source>
        <translation>多大的牌才能胡別人的牌。</translation>
    </message>
    <message>
        <source>×2 or more</source>
        <translation>兩倍起胡</translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>平胡也可</translation>
    </message>
    <message>
        <source>Self-draw only</source>
        <translation>只能自摸</translation>
    </message>
    <message>
        <source>Both shown</source>
        <translation>對亮</translation>
    </message>
    <message>
        <source>The factor when the winner and the payer have both shown.</source>
        <translation>胡牌的和給分的都亮倒時算幾倍。</translation>
    </message>
    <message>
        <source>Discarding into a shown wait</source>
        <translation>打亮倒者要的牌</translation>
    </message>
    <message>
        <source>For a player who had not shown on an earlier turn.</source>
        <translation>先前已經亮倒的人不受此限。</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>可以打</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>不許打</translation>
    </message>
    <message>
        <source>Pays for both</source>
        <translation>包胡</translation>
    </message>
    <message>
        <source>Wall needed to show</source>
        <translation>亮倒所需餘牌</translation>
    </message>
    <message>
        <source>With fewer tiles left than this, nobody may show.</source>
        <translation>餘牌少於這個數就不能亮倒。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Last tile</source>
        <translation>海底</translation>
    </message>
    <message>
        <source>A win on the last tile or the last discard is doubled.</source>
        <translation>胡最後摸的或最後打的一張牌，翻一倍。</translation>
    </message>
    <message>
        <source>Ready check</source>
        <translation>查叫</translation>
    </message>
    <message>
        <source>In a drawn hand, unready players pay ready ones.</source>
        <translation>荒莊時，沒聽牌的賠聽牌的。</translation>
    </message>
    <message>
        <source>Side stakes</source>
        <translation>漂</translation>
    </message>
    <message>
        <source>Each stakes 0 to 3 before the deal; a payer adds their own and the winner&apos;s.</source>
        <translation>發牌前各漂 0 至 3 分；給分時加上自己和贏家的漂。</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>買馬</translation>
    </message>
    <message>
        <source>Turn the next tile; each payer adds its number, 10 for a dragon.</source>
        <translation>翻開下一張牌，每家按點數加分，中發白算 10 分。</translation>
    </message>
    <message>
        <source>On a self-draw</source>
        <translation>自摸買馬</translation>
    </message>
    <message>
        <source>On a shown self-draw</source>
        <translation>亮倒自摸買馬</translation>
    </message>
    <message>
        <source>Counted triplets</source>
        <translation>數坎</translation>
    </message>
    <message>
        <source>Each payer adds 1 for each kong and concealed triplet of the winner.</source>
        <translation>贏家每有一個槓或暗坎，每家多給 1 分。</translation>
    </message>
    <message>
        <source>Plain hand</source>
        <translation>平胡</translation>
    </message>
    <message>
        <source>All triplets</source>
        <translation>碰碰胡</translation>
    </message>
    <message>
        <source>Single in hand</source>
        <translation>手抓一</translation>
    </message>
    <message>
        <source>Luxury</source>
        <translation>豪華</translation>
    </message>
    <message>
        <source>Pure suit</source>
        <translation>清一色</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>明四歸</translation>
    </message>
    <message>
        <source>Hidden four</source>
        <translation>暗四歸</translation>
    </message>
    <message>
        <source>Little dragons</source>
        <translation>小三元</translation>
    </message>
    <message>
        <source>Big dragons</source>
        <translation>大三元</translation>
    </message>
    <message>
        <source>Win on a replacement</source>
        <translation>槓上開花</translation>
    </message>
    <message>
        <source>Discard after a kong</source>
        <translation>槓上炮</translation>
    </message>
    <message>
        <source>Robbed kong</source>
        <translation>搶槓</translation>
    </message>
    <message>
        <source>Payer shown</source>
        <translation>給分方亮倒</translation>
    </message>
    <message>
        <source>Three kongs in a chain</source>
        <translation>三連槓滿</translation>
    </message>
    <message>
        <source>Direct kong</source>
        <translation>點槓</translation>
    </message>
    <message>
        <source>Added kong</source>
        <translation>蓄槓</translation>
    </message>
    <message>
        <source>Concealed kong</source>
        <translation>暗槓</translation>
    </message>
    <message>
        <source>Kong on kong</source>
        <translation>槓上槓</translation>
    </message>
    <message>
        <source>First to show</source>
        <translation>最先亮倒</translation>
    </message>
    <message>
        <source>Kongs</source>
        <translation>槓</translation>
    </message>
    <message>
        <source>Shown in a drawn hand</source>
        <translation>荒莊賠亮</translation>
    </message>
    <message>
        <source>That tile does not complete your hand</source>
        <translation>這張牌胡不了</translation>
    </message>
    <message>
        <source>A plain hand cannot win on a discard: show, or draw it yourself</source>
        <translation>平胡不能胡別人打的牌：要麼亮倒，要麼自摸</translation>
    </message>
    <message>
        <source>At this table a hand wins only by self-draw</source>
        <translation>這一桌只能自摸</translation>
    </message>
    <message>
        <source>You let this tile pass, so you cannot win on it until you have discarded</source>
        <translation>剛才放過了這張牌，自己出牌之前不能再胡它</translation>
    </message>
    <message>
        <source>With the wall empty there is no pung or kong</source>
        <translation>牌已摸完，不能再碰或槓</translation>
    </message>
    <message>
        <source>A kong can be added only in the turn in which its tile is drawn</source>
        <translation>蓄槓要在摸到的當時槓，過後不能槓</translation>
    </message>
    <message>
        <source>After a pung comes a discard</source>
        <translation>碰牌之後只能出牌</translation>
    </message>
    <message>
        <source>That kong would change your shown waits</source>
        <translation>槓了會改變亮倒時聽的牌，不能槓</translation>
    </message>
    <message>
        <source>A shown hand cannot change</source>
        <translation>亮倒之後不能換牌</translation>
    </message>
    <message>
        <source>A shown hand takes every win</source>
        <translation>亮倒之後有胡必胡</translation>
    </message>
    <message>
        <source>That discard leaves no wait to show</source>
        <translation>打這張不聽牌，不能亮倒</translation>
    </message>
    <message>
        <source>Too few tiles are left to show</source>
        <translation>餘牌太少，不能亮倒</translation>
    </message>
    <message>
        <source>At this table nobody may discard into a shown wait</source>
        <translation>這一桌不許打亮倒者要的牌</translation>
    </message>
    <message>
        <source>Patterns multiply. All triplets ×2. Single in hand (four declared sets) ×4. Seven pairs ×{seven_pairs}, and ×2 for each four alike in them. Pure suit ×4. Five star (winning on the 5 of a 4-5-6) ×{five_star}. Open four (the fourth tile of your pung) ×2. Hidden four (the fourth of a tile in your hand) ×4. Little dragons ×4. Big dragons ×8. A win on a kong&apos;s replacement, on the discard after it, or by robbing a kong is doubled.</source>
        <translation>牌型相乘。碰碰胡 ×2；手抓一（四副都已碰槓）×4；七對 ×{seven_pairs}，其中每有四張相同再 ×2；清一色 ×4；卡五星（胡四五六的五）×{five_star}；明四歸（胡自己碰過的第四張）×2；暗四歸（胡手裡的第四張）×4；小三元 ×4；大三元 ×8。槓上開花、槓上炮、搶槓都翻一倍。</translation>
    </message>
    <message>
        <source>Draw and discard until you hold four sets and a pair, or seven pairs. A discard can be taken to pung, kong or win, never to make a run. Both opponents pay for a self-draw; the discarder alone pays for a discard.</source>
        <translation>摸一張打一張，湊成四副加一對，或者七對，就胡了。別人打的牌可以碰、槓、胡，不能吃。自摸兩家給分，點炮由放炮的一家給。</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>亮倒</translation>
    </message>
    <message>
        <source>One tile from winning, you may lay your hand face up as you discard. What you win or pay is then doubled, and you discard every tile that does not win. If nobody wins, the first to show pays each opponent 1.</source>
        <translation>聽牌後，可以在出牌時把牌亮開。此後輸贏都翻倍，摸到不胡的牌就得打出去。如果荒莊，最先亮倒的人賠兩家各 1 分。</translation>
    </message>
    <message>
        <source>Kongs are paid at once. Direct: the discarder pays 2. Added to a pung: each opponent pays 1. Concealed: each opponent pays 2. A second kong in a row pays double, and a third pays the cap.</source>
        <translation>槓牌當場算分。點槓：放槓的給 2 分；蓄槓：兩家各給 1 分；暗槓：兩家各給 2 分。連著的第二槓翻倍，第三槓按封頂算。</translation>
    </message>
</context>
<context>
    <name>lan</name>
    <message>
        <source>Joining</source>
        <translation>正在加入</translation>
    </message>
    <message>
        <source>Knocking at the table…</source>
        <translation>正在連接牌桌……</translation>
    </message>
    <message>
        <source>That is no address. One looks like {example}</source>
        <translation>這不是地址。地址像這樣：{example}</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>輸入地址</translation>
    </message>
    <message>
        <source>The host sees the address at the top of the lobby.</source>
        <translation>地址寫在桌主等人介面的最上面。</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>牌友{number}</translation>
    </message>
    <message>
        <source>The host has set a password.</source>
        <translation>桌主設了密碼。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密碼</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>區域網裡的牌桌</translation>
    </message>
    <message>
        <source>The table could not be opened: {cause}</source>
        <translation>沒能開桌：{cause}</translation>
    </message>
    <message>
        <source>Others can also join by address: {addresses}</source>
        <translation>別人也可以輸入地址加入：{addresses}</translation>
    </message>
    <message>
        <source>The match goes on from hand {number}. A bot holds any seat that is away.</source>
        <translation>從第 {number} 局接著打；沒到的人先由電腦代打。</translation>
    </message>
    <message>
        <source>The line has dropped. Reconnecting…</source>
        <translation>連接斷了，正在重連……</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>取消準備</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>準備</translation>
    </message>
    <message>
        <source>Side A</source>
        <translation>甲方</translation>
    </message>
    <message>
        <source>Side B</source>
        <translation>乙方</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>坐這裡</translation>
    </message>
    <message>
        <source>Ready ✓</source>
        <translation>已準備 ✓</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>未準備</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>桌主</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>改名字</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>請離</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>沒有人</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>旁觀</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>我只旁觀</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>出牌限時</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>已設定</translation>
    </message>
    <message>
        <source>No password</source>
        <translation>不設密碼</translation>
    </message>
    <message>
        <source>Newcomers must type it. Leave it empty for none.</source>
        <translation>新來的人要輸入密碼才能進來；留空就是不設。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名字不能是空的。</translation>
    </message>
    <message>
        <source>The others see this name.</source>
        <translation>同桌的人會看到這個名字。</translation>
    </message>
    <message>
        <source>Remove {name} from the table?</source>
        <translation>請{name}離開這一桌？</translation>
    </message>
    <message>
        <source>You are the host: the table will close for everyone.</source>
        <translation>你是桌主，離開後大家都會散桌。</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>等其他人準備好</translation>
    </message>
    <message>
        <source>The table will close for everyone. You can reopen the match later.</source>
        <translation>大家都會散桌，這一場以後還能重開接著打。</translation>
    </message>
    <message>
        <source>The match goes on without you.</source>
        <translation>他們會接著打。</translation>
    </message>
    <message>
        <source>A bot will play your seat.</source>
        <translation>你的座位將由電腦代打。</translation>
    </message>
    <message>
        <source>Other version</source>
        <translation>版本不同</translation>
    </message>
    <message>
        <source>{count} free</source>
        <translation>差 {count} 人</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>旁觀</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>公共牌桌</translation>
    </message>
    <message>
        <source>{name}&apos;s table</source>
        <translation>{name}的桌</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>重連中</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>已離開</translation>
    </message>
    <message>
        <source>Bot plays</source>
        <translation>電腦代打</translation>
    </message>
    <message>
        <source>Only the host can do that</source>
        <translation>只有桌主可以這樣做</translation>
    </message>
    <message>
        <source>That cannot be changed during a match</source>
        <translation>打牌期間不能改</translation>
    </message>
    <message>
        <source>Someone has just taken that seat</source>
        <translation>這個座位剛有人坐了</translation>
    </message>
    <message>
        <source>Not everyone is ready yet</source>
        <translation>還有人沒準備好</translation>
    </message>
    <message>
        <source>Too many messages: wait a moment</source>
        <translation>說得太快了，請稍等</translation>
    </message>
    <message>
        <source>Check that both computers are on the same network, with any VPN off; that the host&apos;s firewall lets Paizhuo in; and that the address is the one that the host sees.</source>
        <translation>請確認：兩台電腦連著同一個網路，VPN 已關；桌主的防火牆允許「牌桌」聯網；地址和桌主看到的一致。</translation>
    </message>
    <message>
        <source>The two ends did not understand each other. Update Paizhuo on both.</source>
        <translation>兩邊的程式對不上，請都更新「牌桌」。</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>桌主已經散桌了。</translation>
    </message>
    <message>
        <source>No table answers.</source>
        <translation>連不上這張牌桌。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>連接斷了，沒能恢復。</translation>
    </message>
    <message>
        <source>The host has another version of Paizhuo. Update both.</source>
        <translation>桌主的「牌桌」版本不同，請兩邊都更新。</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>密碼不對。</translation>
    </message>
    <message>
        <source>Too many wrong passwords. Try again in a minute.</source>
        <translation>密碼錯的次數太多，請一分鐘後再試。</translation>
    </message>
    <message>
        <source>The table has no room for anyone more.</source>
        <translation>這一桌人滿了。</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>桌主請你離開了這一桌。</translation>
    </message>
    <message>
        <source>Your seat was taken up in another window.</source>
        <translation>你的座位已在另一個視窗裡接著用了。</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>我來開桌</translation>
    </message>
    <message>
        <source>Reopen my {game} table</source>
        <translation>重開上次的{game}</translation>
    </message>
    <message>
        <source>All {count} tables</source>
        <translation>全部 {count} 桌</translation>
    </message>
    <message>
        <source>None yet. A table that anyone here opens will appear by itself.</source>
        <translation>還沒有。同一個網路裡有人開桌，就會自動出現在這裡。</translation>
    </message>
</context>
<context>
    <name>numerals</name>
    <message>
        <source>123456789</source>
        <translation>一二三四五六七八九</translation>
    </message>
    <message>
        <source>3 K, 6 M, 9 B, 12 T</source>
        <translation>4 萬, 8 億</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Cap</source>
        <translation>封頂</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>On</source>
        <translation>開</translation>
    </message>
    <message>
        <source>1 hand</source>
        <translation>1 局</translation>
    </message>
    <message>
        <source>{count} hands</source>
        <translation>{count} 局</translation>
    </message>
    <message>
        <source>{preset}, changed</source>
        <translation>{preset}（有改動）</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>不封頂</translation>
    </message>
    <message>
        <source>Cap ×{cap}</source>
        <translation>{cap} 倍封頂</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>標準玩法</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A-Ming</source>
        <translation>阿明</translation>
    </message>
    <message>
        <source>Guixiang</source>
        <translation>桂香</translation>
    </message>
    <message>
        <source>Aunt Chen</source>
        <translation>陳姨</translation>
    </message>
    <message>
        <source>Old Zhou</source>
        <translation>老周</translation>
    </message>
    <message>
        <source>You</source>
        <translation>我</translation>
    </message>
</context>
<context>
    <name>qixing</name>
    <message>
        <source>Stock</source>
        <translation>餘牌</translation>
    </message>
    <message>
        <source>New</source>
        <translation>換來</translation>
    </message>
    <message>
        <source>Won ×{count}</source>
        <translation>胡 {count} 次</translation>
    </message>
    <message>
        <source>Your hand is frozen, and wins by itself</source>
        <translation>手牌已鎖定，能胡就自動胡</translation>
    </message>
    <message>
        <source>Win now, or wait and build a dearer hand?</source>
        <translation>現在就胡，還是先不胡、做大牌？</translation>
    </message>
    <message>
        <source>Win now, or discard a card to go on building</source>
        <translation>現在就胡，還是打一張、接著做大？</translation>
    </message>
    <message>
        <source>Pays {value}</source>
        <translation>得 {value} 分</translation>
    </message>
    <message>
        <source>{value} from each, {total} in all</source>
        <translation>每家 {value}，共 {total}</translation>
    </message>
    <message>
        <source>Frozen, it wins again on</source>
        <translation>鎖定後還能再胡</translation>
    </message>
    <message>
        <source>Ready: wins on</source>
        <translation>聽牌，能胡</translation>
    </message>
    <message>
        <source>Dearer patterns</source>
        <translation>更大的牌型</translation>
    </message>
    <message>
        <source>Nearest patterns</source>
        <translation>最接近的牌型</translation>
    </message>
    <message>
        <source>★ is a joker</source>
        <translation>★ 是王（癩子）</translation>
    </message>
    <message>
        <source>Lacks {count} · pays {value}+</source>
        <translation>差 {count} 張 · {value} 分起</translation>
    </message>
    <message>
        <source>★</source>
        <translation>癩</translation>
    </message>
    <message>
        <source>×2</source>
        <translation>寶</translation>
    </message>
    <message>
        <source>Choose two cards to pass on, unseen</source>
        <translation>選兩張牌，換給別人</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>換牌</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>直接看結果</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>做大</translation>
    </message>
    <message>
        <source>To go on building, discard a card</source>
        <translation>想接著做大，就打出一張牌</translation>
    </message>
    <message>
        <source>{name} collected {amount}</source>
        <translation>{name}共收 {amount}</translation>
    </message>
    <message>
        <source>Nobody is ahead</source>
        <translation>這一局不分勝負</translation>
    </message>
    <message>
        <source>Best this hand: {names}</source>
        <translation>本局最高：{names}</translation>
    </message>
    <message>
        <source>No win</source>
        <translation>沒胡</translation>
    </message>
    <message>
        <source>{amount}, paid ×{count}</source>
        <translation>{amount} 分，{count} 筆</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>來自</translation>
    </message>
    <message>
        <source>The cards moved anticlockwise: yours to the right</source>
        <translation>逆時針換牌：你的兩張給了右邊</translation>
    </message>
    <message>
        <source>The cards moved across the table</source>
        <translation>和對家換牌</translation>
    </message>
    <message>
        <source>The cards moved clockwise: yours to the left</source>
        <translation>順時針換牌：你的兩張給了左邊</translation>
    </message>
    <message>
        <source>Qixing</source>
        <translation>七星牌</translation>
    </message>
    <message>
        <source>Mahjong played with cards</source>
        <translation>撲克打麻將，血流到底</translation>
    </message>
    <message>
        <source>The most that a win can be worth before its 8s are counted.</source>
        <translation>算寶牌之前最多多少倍。</translation>
    </message>
    <message>
        <source>Named hands</source>
        <translation>特殊牌型</translation>
    </message>
    <message>
        <source>How a named hand&apos;s figure meets its pattern&apos;s own.</source>
        <translation>特殊牌型的倍數怎樣和基本倍數合算。</translation>
    </message>
    <message>
        <source>Multiplies it</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Replaces it</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Treasure 8s</source>
        <translation>寶牌</translation>
    </message>
    <message>
        <source>Each natural 8 doubles a win, beyond the cap.</source>
        <translation>每張真的 8 翻一倍，不受封頂限制。</translation>
    </message>
    <message>
        <source>For each pattern</source>
        <translation>每種牌型各翻</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>只翻一次</translation>
    </message>
    <message>
        <source>Exchange two</source>
        <translation>換兩張</translation>
    </message>
    <message>
        <source>After the deal, everyone passes on two cards.</source>
        <translation>發牌後每人換出兩張。</translation>
    </message>
    <message>
        <source>Joker bonus</source>
        <translation>王牌加成</translation>
    </message>
    <message>
        <source>Four jokers in a win are ×4; five or six are ×8.</source>
        <translation>胡牌時有四個王 ×4，五個或六個 ×8。</translation>
    </message>
    <message>
        <source>Repeated wins</source>
        <translation>血流</translation>
    </message>
    <message>
        <source>Play goes on after a win. Otherwise the first win ends the hand.</source>
        <translation>胡牌後繼續打；關掉則有人胡就結束。</translation>
    </message>
    <message>
        <source>Eight run</source>
        <translation>八順子</translation>
    </message>
    <message>
        <source>Four pairs in a row</source>
        <translation>連對</translation>
    </message>
    <message>
        <source>Two triples and a pair</source>
        <translation>雙三條帶一對</translation>
    </message>
    <message>
        <source>Triples in a row and a pair</source>
        <translation>飛機帶一對</translation>
    </message>
    <message>
        <source>Two 5-10-Ks and a pair</source>
        <translation>雙510K帶一對</translation>
    </message>
    <message>
        <source>Five run and a triple</source>
        <translation>五順子帶三張</translation>
    </message>
    <message>
        <source>Five alike and a 5-10-K</source>
        <translation>五星炸帶510K</translation>
    </message>
    <message>
        <source>Four alike and two pairs</source>
        <translation>四帶二對</translation>
    </message>
    <message>
        <source>Two fours</source>
        <translation>雙炮彈</translation>
    </message>
    <message>
        <source>Two fours in a row</source>
        <translation>二連炸</translation>
    </message>
    <message>
        <source>Five alike and a triple</source>
        <translation>五星炸帶三張</translation>
    </message>
    <message>
        <source>Six alike and a pair</source>
        <translation>六星炸帶對子</translation>
    </message>
    <message>
        <source>Eight alike</source>
        <translation>八星炸</translation>
    </message>
    <message>
        <source>Heavenly run</source>
        <translation>同花天順</translation>
    </message>
    <message>
        <source>Nine in ten</source>
        <translation>十拿九穩</translation>
    </message>
    <message>
        <source>Dragon and phoenix</source>
        <translation>龍鳳連炸</translation>
    </message>
    <message>
        <source>Flowers and youth</source>
        <translation>花兒與少年</translation>
    </message>
    <message>
        <source>Lanterns hung high</source>
        <translation>燈籠高高掛</translation>
    </message>
    <message>
        <source>Four jokers meet</source>
        <translation>四王相會</translation>
    </message>
    <message>
        <source>Golden wheel</source>
        <translation>金輪法王</translation>
    </message>
    <message>
        <source>One suit</source>
        <translation>同花色</translation>
    </message>
    <message>
        <source>One colour</source>
        <translation>同顏色</translation>
    </message>
    <message>
        <source>Direct bomb</source>
        <translation>直炸</translation>
    </message>
    <message>
        <source>Concealed bomb</source>
        <translation>暗炸</translation>
    </message>
    <message>
        <source>That card does not complete your hand</source>
        <translation>這張牌胡不了</translation>
    </message>
    <message>
        <source>A joker waiting for its pair wins only on a joker</source>
        <translation>單釣王牌，只能胡王</translation>
    </message>
    <message>
        <source>The cards of a bomb cannot be discarded</source>
        <translation>炸過的牌不能再打出去</translation>
    </message>
    <message>
        <source>Choose exactly two cards</source>
        <translation>要正好選兩張</translation>
    </message>
    <message>
        <source>Hold seven cards; draw and discard until they make a pattern with an eighth, drawn or discarded. Ranks run from A to K and the six jokers are wild. All three opponents pay for a self-draw; the discarder alone pays for a discard.</source>
        <translation>手裡七張牌，摸一張打一張；加上摸到的或別人打的第八張能成牌型，就胡了。點數從 A 到 K，六張王是癩子。自摸三家給分，點炮一家給。</translation>
    </message>
    <message>
        <source>Win or build</source>
        <translation>胡還是做大</translation>
    </message>
    <message>
        <source>Your first win freezes your seven cards, and they then win again on every card that fits, until the stock is empty. Before that you may pass any win: a dearer hand pays more each time, but has fewer draws left.</source>
        <translation>第一次胡牌後，七張手牌就鎖定了，此後每來一張合適的牌就再胡一次，直到牌摸完。在那之前可以不胡：牌做得越大，每次得分越多，但剩下能胡的次數也越少。</translation>
    </message>
    <message>
        <source>Eight run, four pairs in a row, or two triples and a pair: ×2 to ×6. Two 5-10-Ks and a pair, or four alike and two pairs: ×6. Five run and a triple: ×10. Two fours, or five alike with a triple or a 5-10-K: ×24 to ×32. Six alike and a pair: ×36 to ×60. Eight alike: ×72 to ×120. Some pairings of ranks (6-7, 9-10, J-Q, Q-K) have names and pay far more.</source>
        <translation>八順子、連對、雙三條帶一對：×2 至 ×6。雙510K帶一對、四帶二對：×6。五順子帶三張：×10。雙炮彈、五星炸帶三張或帶510K：×24 至 ×32。六星炸帶對子：×36 至 ×60。八星炸：×72 至 ×120。某些點陣列合（6 和 7、9 和 10、J 和 Q、Q 和 K）是特殊牌型，倍數高得多。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>倍數</translation>
    </message>
    <message>
        <source>With jokers a hand can fit several kinds of pattern, and these multiply. One colour is ×4 and one suit ×8. Each natural 8 doubles, beyond the cap. A natural winning card cannot make a pair with a joker.</source>
        <translation>有王時，一手牌可能同時算幾類牌型，倍數相乘。同顏色 ×4，同花色 ×8。每張真的 8 翻一倍，不受封頂限制。胡的那張普通牌不能和王湊成對子。</translation>
    </message>
    <message>
        <source>Four natural cards of a rank may be laid open, once. With a discard, the discarder pays 3; from your own hand, each opponent pays 2. They stay part of your hand and cannot be discarded.</source>
        <translation>四張同點數的普通牌可以亮出來炸，每局一次。炸別人打的牌，那一家給 3 分；自己摸齊的，三家各給 2 分。炸過的牌仍算手牌，但不能再打出去。</translation>
    </message>
</context>
<context>
    <name>records</name>
    <message>
        <source>Records</source>
        <translation>戰績</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>已儲存為 {path}</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>No hand of this match has ended yet.</source>
        <translation>這一場還沒有打完的局。</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>沒打完</translation>
    </message>
    <message>
        <source>Hands: {count}</source>
        <translation>{count} 局</translation>
    </message>
    <message>
        <source>Home network</source>
        <translation>區域網</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>匯入的</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>No matches yet. Each one that you play is kept here.</source>
        <translation>還沒有對局。打過的每一場都會記在這裡。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Finished hands count, unless they were practice or imported.</source>
        <translation>只統計打完的局；練習和匯入的不算。</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>整場勝率</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>單局勝率</translation>
    </message>
    <message>
        <source>Hands with a self-draw</source>
        <translation>自摸率</translation>
    </message>
    <message>
        <source>Hands dealt in</source>
        <translation>點炮率</translation>
    </message>
    <message>
        <source>Score over time: {points}</source>
        <translation>累計得分：{points}</translation>
    </message>
    <message>
        <source>Patterns collected</source>
        <translation>做成過的牌型</translation>
    </message>
    <message>
        <source>Best hands</source>
        <translation>最好的幾局</translation>
    </message>
    <message>
        <source>The saved matches were damaged, so a new file was begun. The old one is kept as {detail}</source>
        <translation>儲存的對局已損壞，現已另起一個檔案。原檔案保留為 {detail}</translation>
    </message>
    <message>
        <source>{detail} is from a newer Paizhuo, and is left as it is. Until you update, new matches are not kept after you quit.</source>
        <translation>{detail} 來自更新版本的「牌桌」，沒有動它。更新之前，新的對局退出後不會保留。</translation>
    </message>
    <message>
        <source>Matches cannot be saved just now; the disk may be full or read-only ({detail}). You can play on.</source>
        <translation>現在無法儲存對局，磁碟可能已滿或只讀（{detail}）。可以繼續打。</translation>
    </message>
    <message>
        <source>The file is too large to be a record.</source>
        <translation>檔案太大，不是牌譜。</translation>
    </message>
    <message>
        <source>The file is not a Paizhuo record in UTF-8.</source>
        <translation>這不是「牌桌」的牌譜，或者不是 UTF-8 編碼。</translation>
    </message>
    <message>
        <source>The file is cut off before its end.</source>
        <translation>檔案不完整，後半截沒有了。</translation>
    </message>
    <message>
        <source>The file is from a newer Paizhuo. Update to open it.</source>
        <translation>這個檔案來自更新版本的「牌桌」，請更新後再開啟。</translation>
    </message>
    <message>
        <source>The record was altered or damaged: it breaks the rules.</source>
        <translation>牌譜被改動過或已損壞，和規則對不上。</translation>
    </message>
    <message>
        <source>The file cannot be opened or written.</source>
        <translation>無法開啟或寫入這個檔案。</translation>
    </message>
</context>
<context>
    <name>refusal</name>
    <message>
        <source>It is not your turn yet</source>
        <translation>還沒輪到你</translation>
    </message>
    <message>
        <source>That cannot be done now</source>
        <translation>現在不能這樣做</translation>
    </message>
    <message>
        <source>That is not in your hand</source>
        <translation>手裡沒有這些牌</translation>
    </message>
    <message>
        <source>That moment has passed</source>
        <translation>已經過了那一手</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>As seen by: {name}</source>
        <translation>{name}的視角</translation>
    </message>
    <message>
        <source>The record stops before this hand&apos;s end.</source>
        <translation>牌譜沒有記到這一局結束。</translation>
    </message>
    <message>
        <source>Next seat</source>
        <translation>換視角</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>全部亮牌</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結算</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>從這裡接著打</translation>
    </message>
    <message>
        <source>Export hand</source>
        <translation>匯出本局</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Previous hand</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>前進</translation>
    </message>
</context>
<context>
    <name>result</name>
    <message>
        <source>Total {points}</source>
        <translation>累計 {points}</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <translation>這一局沒有輸贏。</translation>
    </message>
    <message>
        <source>Match result</source>
        <translation>總成績</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>打成平手</translation>
    </message>
    <message>
        <source>First place: {names}</source>
        <translation>第一名：{names}</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <translation>第 {number} 局</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再來一場</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>第三名</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>第四名</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>House rules in force</source>
        <translation>本桌規則</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>怎麼贏</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸彈</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>結算</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>The settings could not be read ({cause}), so the defaults are in use. The old file is kept as {path}</source>
        <translation>設定檔案讀不出來（{cause}），現已改用預設設定。原檔案保留為 {path}</translation>
    </message>
    <message>
        <source>The settings cannot be saved ({cause}). They will last until you quit.</source>
        <translation>設定無法儲存（{cause}），退出之前仍然有效。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>聲音</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>很快</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>不等待</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Of every animation and every bot&apos;s pause.</source>
        <translation>所有動畫和電腦出牌的快慢。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>In climbing games, the cards of each rank still to come.</source>
        <translation>五十K和鬥地主裡，各點數還有幾張沒出。</translation>
    </message>
    <message>
        <source>Card counter</source>
        <translation>記牌器</translation>
    </message>
    <message>
        <source>Pass for me when nothing in my hand beats the table.</source>
        <translation>沒有牌能壓過時，自動不出。</translation>
    </message>
    <message>
        <source>Auto-pass</source>
        <translation>自動不出</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Preset</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Not used under these rules.</source>
        <translation>按現在的規則不計局數。</translation>
    </message>
    <message>
        <source>Hands in a match</source>
        <translation>每場局數</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>sheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>好</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Your turn</source>
        <translation>輪到你</translation>
    </message>
    <message>
        <source>D</source>
        <translation>莊</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>剛打出</translation>
    </message>
    <message>
        <source>First answer with one of the buttons</source>
        <translation>請先點一個按鈕</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>照打</translation>
    </message>
    <message>
        <source>You can win now. Give that up?</source>
        <translation>現在就能胡牌，真的不胡嗎？</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>剩 {count}</translation>
    </message>
    <message>
        <source>{count} unseen</source>
        <translation>剩 {count} 張</translation>
    </message>
    <message>
        <source>Waits: {count}</source>
        <translation>聽 {count} 種</translation>
    </message>
    <message>
        <source>Discard {piece} · waits: {count}</source>
        <translation>打{piece}，聽 {count} 種</translation>
    </message>
    <message>
        <source>{count} in all</source>
        <translation>共 {count} 張</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>託管</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>大廳</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>取消託管</translation>
    </message>
    <message>
        <source>A bot is playing for you: take your seat back first</source>
        <translation>正在託管，請先取消託管</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>確定嗎？</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>離開牌桌？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Hand {number}/{count}</source>
        <translation>第 {number}/{count} 局</translation>
    </message>
    <message>
        <source> and </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胡</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>過</translation>
    </message>
    <message>
        <source>Self-draw</source>
        <translation>自摸</translation>
    </message>
    <message>
        <source>Win on a discard</source>
        <translation>接炮</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔牌</translation>
    </message>
    <message>
        <source>You have made no move in this hand yet</source>
        <translation>這一局你還沒出過牌</translation>
    </message>
    <message>
        <source>The match will be marked as practice, and left out of the statistics.</source>
        <translation>這一場會記為練習，不計入統計。</translation>
    </message>
    <message>
        <source>The match is kept, and you can continue it from the lobby.</source>
        <translation>這一場會儲存下來，回到大廳還能接著打。</translation>
    </message>
</context>
<context>
    <name>tiles</name>
    <message>
        <source>the bird</source>
        <translation>幺雞</translation>
    </message>
    <message>
        <source>white dragon</source>
        <translation>白板</translation>
    </message>
    <message>
        <source>green dragon</source>
        <translation>發財</translation>
    </message>
    <message>
        <source>red dragon</source>
        <translation>紅中</translation>
    </message>
    <message>
        <source>{number} dots</source>
        <translation>{number}筒</translation>
    </message>
    <message>
        <source>{number} bamboo</source>
        <translation>{number}條</translation>
    </message>
</context>
<context>
    <name>wushik</name>
    <message>
        <source>Us</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>隊友</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>對方</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>分</translation>
    </message>
    <message>
        <source>{points} points</source>
        <translation>{points} 分</translation>
    </message>
    <message>
        <source>Partner leads</source>
        <translation>接風</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>桌面分</translation>
    </message>
    <message>
        <source>Not out</source>
        <translation>沒出完</translation>
    </message>
    <message>
        <source>Our side wins</source>
        <translation>我方獲勝</translation>
    </message>
    <message>
        <source>Their side wins</source>
        <translation>對方獲勝</translation>
    </message>
    <message>
        <source>a tie goes to the side out first</source>
        <translation>同分時頭遊一方勝</translation>
    </message>
    <message>
        <source>Saved: out 1st and last</source>
        <translation>保：頭游和末游</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>本局得分</translation>
    </message>
    <message>
        <source>Out 1st</source>
        <translation>頭游</translation>
    </message>
    <message>
        <source>Out 2nd</source>
        <translation>二游</translation>
    </message>
    <message>
        <source>Out 3rd</source>
        <translation>三游</translation>
    </message>
    <message>
        <source>510K</source>
        <translation>五十K</translation>
    </message>
    <message>
        <source>Partners hunt 5, 10 and K</source>
        <translation>對家結盟，搶五、十、K</translation>
    </message>
    <message>
        <source>To {points} points</source>
        <translation>打到 {points} 分</translation>
    </message>
    <message>
        <source>Mixed 510K</source>
        <translation>副510K</translation>
    </message>
    <message>
        <source>Suited 510K</source>
        <translation>正510K</translation>
    </message>
    <message>
        <source>Bomb of {size}</source>
        <translation>{size}炸</translation>
    </message>
    <message>
        <source>Straights</source>
        <translation>順子</translation>
    </message>
    <message>
        <source>Five or more singles in a row can be played together.</source>
        <translation>五張以上相連的單牌可以一起出。</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>三張帶牌</translation>
    </message>
    <message>
        <source>What each triple may carry.</source>
        <translation>每個三張可以帶什麼。</translation>
    </message>
    <message>
        <source>A single or a pair</source>
        <translation>帶單或對</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>只帶對</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不能帶</translation>
    </message>
    <message>
        <source>Shortest pair run</source>
        <translation>連對最少幾對</translation>
    </message>
    <message>
        <source>How many pairs in a row make a run.</source>
        <translation>幾個相連的對子才算連對。</translation>
    </message>
    <message>
        <source>Suited 510Ks rank by suit</source>
        <translation>正510K比花色</translation>
    </message>
    <message>
        <source>Spades beat hearts, then clubs, then diamonds. Otherwise they tie.</source>
        <translation>黑桃、紅桃、梅花、方塊依次從大到小；關掉則一樣大。</translation>
    </message>
    <message>
        <source>Binding pass</source>
        <translation>不出就不能再出</translation>
    </message>
    <message>
        <source>Whoever passes sits out the rest of the trick.</source>
        <translation>一輪裡說過不出，這一輪就不能再出。</translation>
    </message>
    <message>
        <source>Points left in hand</source>
        <translation>手裡剩的分</translation>
    </message>
    <message>
        <source>They are deducted, and may also go to the other side.</source>
        <translation>從本方扣掉，也可以再加給對方。</translation>
    </message>
    <message>
        <source>Deducted</source>
        <translation>只扣分</translation>
    </message>
    <message>
        <source>To the other side</source>
        <translation>歸對方</translation>
    </message>
    <message>
        <source>When a player who is out takes a trick. Otherwise the next player leads.</source>
        <translation>出完牌的人最大時由隊友先出；關掉則由下家先出。</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>目標分</translation>
    </message>
    <message>
        <source>Play until a side has reached it and leads, however many hands.</source>
        <translation>不計局數，打到一方達到此分並且領先。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不設</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Double catch: out 1st and 2nd</source>
        <translation>雙抓：頭游和二游</translation>
    </message>
    <message>
        <source>Single catch: out 1st and 3rd</source>
        <translation>單抓：頭游和三游</translation>
    </message>
    <message>
        <source>Points taken</source>
        <translation>抓到的分</translation>
    </message>
    <message>
        <source>For the places</source>
        <translation>名次分</translation>
    </message>
    <message>
        <source>You and the player opposite are partners. Take tricks that hold point cards: a 5 is worth 5, and a 10 or a king 10. Beat the play on the table or pass; when all the others pass, its player takes the pile and leads.</source>
        <translation>你和對家是一方，要搶帶分的牌：5 是 5 分，10 和 K 各 10 分。輪到你時壓過桌上的牌，或者不出；別人都不要，最大的人收走桌面分，再先出。</translation>
    </message>
    <message>
        <source>Ranks run from 3 up to A, 2, small joker and big joker; runs stop at the ace. Play a single, a pair, a triple, or a run of them. It is beaten by a higher play of the same shape and length, or by a bomb.</source>
        <translation>從小到大是 3 到 A、2、小王、大王，連牌最大到 A。可以出單張、對子、三張，或把它們連起來出。要用同樣牌型、同樣張數的更大的牌來壓，或者用炸彈。</translation>
    </message>
    <message>
        <source>From low to high: a 5-10-K in mixed suits, a 5-10-K in one suit, four of a kind, five, six, seven, eight, and all four jokers.</source>
        <translation>從小到大：副510K（雜花色）、正510K（同花色）、四張、五張、六張、七張、八張、四個王。</translation>
    </message>
    <message>
        <source>The hand ends when both players of a side are out. Points still in a hand are deducted. Out 1st and 2nd takes 30 from the other side, and out 1st and 3rd takes 15.</source>
        <translation>一方兩人都出完，這一局就結束。手裡剩的分要扣掉。雙抓（頭遊和二遊）從對方拿 30 分，單抓（頭遊和三遊）拿 15 分。</translation>
    </message>
</context>
</TS>
