<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>chat</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Hello, everyone</source>
        <translation>大家好</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>该你啦！</translation>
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
        <translation>谢谢</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>再来一场？</translation>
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
        <translation>上轮</translation>
    </message>
    <message>
        <source>Nothing in your hand beats this</source>
        <translation>没有牌能压过</translation>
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
        <translation>请先选牌</translation>
    </message>
    <message>
        <source>No trick has been taken yet</source>
        <translation>还没有打完一轮</translation>
    </message>
    <message>
        <source>Last trick, taken by: {name}</source>
        <translation>上一轮：{name}最大</translation>
    </message>
    <message>
        <source>You lead, so you must play</source>
        <translation>该你先出，不能不出</translation>
    </message>
    <message>
        <source>These cards do not make a play</source>
        <translation>这几张不成牌型</translation>
    </message>
    <message>
        <source>It takes the same shape and length, or a bomb</source>
        <translation>要同样的牌型和张数，或者炸弹</translation>
    </message>
    <message>
        <source>Not higher than the play on the table</source>
        <translation>没有桌上的大</translation>
    </message>
    <message>
        <source>Only a higher bomb beats a bomb</source>
        <translation>只有更大的炸弹才能压炸弹</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单张</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>三张</translation>
    </message>
    <message>
        <source>Triple with one</source>
        <translation>三带一</translation>
    </message>
    <message>
        <source>Triple with a pair</source>
        <translation>三带一对</translation>
    </message>
    <message>
        <source>Four with two</source>
        <translation>四带二</translation>
    </message>
    <message>
        <source>Four with two pairs</source>
        <translation>四带两对</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>Pair run</source>
        <translation>连对</translation>
    </message>
    <message>
        <source>Triple run</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>Triple run with singles</source>
        <translation>飞机带单</translation>
    </message>
    <message>
        <source>Triple run with pairs</source>
        <translation>飞机带对</translation>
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
        <translation>炸弹</translation>
    </message>
</context>
<context>
    <name>crash</name>
    <message>
        <source>Something went wrong. You can try to play on.</source>
        <translation>程序出了点问题，可以试着继续玩。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>详细情况记在 {path}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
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
        <translation>农民</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>重新发牌</translation>
    </message>
    <message>
        <source>Nobody bid three times: the first seat takes it at 1</source>
        <translation>连续三次没人叫，由先叫的人按 1 分当地主</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>春天</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍数</translation>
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
        <translation>斗地主</translation>
    </message>
    <message>
        <source>All against the landlord</source>
        <translation>叫分抢地主，七星连炸</translation>
    </message>
    <message>
        <source>Seven-star chains</source>
        <translation>七星连炸</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典三人</translation>
    </message>
    <message>
        <source>Four players with two decks, or the classic three with one.</source>
        <translation>七星连炸是四人两副牌，经典是三人一副牌。</translation>
    </message>
    <message>
        <source>{stars}-star bomb</source>
        <translation>{stars}星炸</translation>
    </message>
    <message>
        <source>{stars}-star chain of {links}</source>
        <translation>{stars}星{links}连炸</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>A clumped deal keeps ranks together, for many large bombs.</source>
        <translation>不洗牌时相同点数常在一起，大炸弹很多。</translation>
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
        <translation>地主获胜</translation>
    </message>
    <message>
        <source>The peasants win</source>
        <translation>农民获胜</translation>
    </message>
    <message>
        <source>A bid must be higher than the last</source>
        <translation>叫分要比前面的高</translation>
    </message>
    <message>
        <source>Each triple may carry a pair.</source>
        <translation>每个三张可以带一对。</translation>
    </message>
    <message>
        <source>Four to eight of a rank are a bomb of that many stars, and equal bombs of neighbouring ranks are a chain. More cards win, then more stars, then the higher rank; the four jokers beat all. Each bomb or link adds its stars less 3 to the multiplier, and the jokers add 6.</source>
        <translation>四到八张同点数是炸弹，几张就是几星；星数相同、点数相连的炸弹是连炸。先比张数，再比星数，最后比点数；四个王最大。每个炸弹（连炸按每一节）给倍数加上“星数减 3”，四个王加 6。</translation>
    </message>
    <message>
        <source>Each triple may carry a single or a pair; four alike, two singles or two pairs.</source>
        <translation>每个三张可以带一张或一对，四张可以带两张或两对。</translation>
    </message>
    <message>
        <source>Four of a rank beat any plain play, and the two jokers beat all. Each bomb doubles the multiplier.</source>
        <translation>四张同点数是炸弹，能压任何普通牌型；王炸最大。每个炸弹翻一倍。</translation>
    </message>
    <message>
        <source>From low to high: 3 to A, 2, small joker, big joker. Play a single, a pair or a triple; or five singles, three pairs or two triples in a row, or more, up to the ace.</source>
        <translation>从小到大是 3 到 A、2、小王、大王。可以出单张、对子、三张；顺子至少五张，连对至少三对，飞机至少两个三张，最大连到 A。</translation>
    </message>
    <message>
        <source>The highest bidder is the landlord, takes the kitty and leads against all the others. Beat the play on the table with the same shape or a bomb, or pass. The first player out wins for their side.</source>
        <translation>叫分最高的当地主，拿底牌、先出，一人对其余各家。轮到你时用同样的牌型或炸弹压过桌上的牌，或者不出。谁先出完，哪一方就赢。</translation>
    </message>
    <message>
        <source>Each peasant pays or receives the bid times the multiplier. Spring doubles it: no peasant played, or the landlord played only once.</source>
        <translation>每个农民输赢“叫分 × 倍数”。农民一张没出，或者地主只出过一手，叫春天，再翻一倍。</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>{count}</source>
        <translation>{count} 人</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>改规则</translation>
    </message>
    <message>
        <source>Brew some tea and stay for a few hands</source>
        <translation>沏一壶茶，坐下来打两圈</translation>
    </message>
    <message>
        <source>Paizhuo</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>kawuxing</name>
    <message>
        <source>Wall</source>
        <translation>余牌</translation>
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
        <translation>荒庄</translation>
    </message>
    <message>
        <source>Choose your side stake for this hand</source>
        <translation>这一局漂几分？</translation>
    </message>
    <message>
        <source>Choose the tile to discard as you show</source>
        <translation>选一张牌打出，同时亮倒</translation>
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
        <translation>杠</translation>
    </message>
    <message>
        <source>{names} will win on {tile}.</source>
        <translation>{names}正等着{tile}，打出去就点炮。</translation>
    </message>
    <message>
        <source>the horse is {tile}</source>
        <translation>买马翻到{tile}</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胡牌</translation>
    </message>
    <message>
        <source>Robbed</source>
        <translation>被抢杠</translation>
    </message>
    <message>
        <source>Dealt in</source>
        <translation>点炮</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>听牌</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未听</translation>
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
        <translation>三人麻将，亮倒翻倍</translation>
    </message>
    <message>
        <source>Suizhou rules</source>
        <translation>随州玩法</translation>
    </message>
    <message>
        <source>Xiangyang rules</source>
        <translation>襄阳玩法</translation>
    </message>
    <message>
        <source>Xiaogan rules</source>
        <translation>孝感玩法</translation>
    </message>
    <message>
        <source>Tables differ: Xiangyang and Xiaogan are common settings, not official ones.</source>
        <translation>各地打法不一：襄阳、孝感只是常见的设置，并非官方规则。</translation>
    </message>
    <message>
        <source>The most that a hand&apos;s value can be.</source>
        <translation>一手牌最多算多少倍。</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <translation>七对</translation>
    </message>
    <message>
        <source>What seven pairs multiply a hand by.</source>
        <translation>七对算几倍。</translation>
    </message>
    <message>
        <source>Five star</source>
        <translation>卡五星</translation>
    </message>
    <message>
        <source>What winning on the 5 of a 4-5-6 multiplies a hand by.</source>
        <translation>胡四五六中间的五算几倍。</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>四归</translation>
    </message>
    <message>
        <source>Whether four alike count only when the winning tile is one of them.</source>
        <translation>半频道要胡的正是第四张才算；全频道胡哪张都算。</translation>
    </message>
    <message>
        <source>Winning tile</source>
        <translation>半频道</translation>
    </message>
    <message>
        <source>Any tile</source>
        <translation>全频道</translation>
    </message>
    <message>
        <source>Winning on a discard</source>
        <translation>点炮胡</translation>
    </message>
    <message>
        <source>What a hand must be worth to win on another player&apos;s tile.</source>
        <translation>多大的牌才能胡别人的牌。</translation>
    </message>
    <message>
        <source>×2 or more</source>
        <translation>两倍起胡</translation>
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
        <translation>对亮</translation>
    </message>
    <message>
        <source>The factor when the winner and the payer have both shown.</source>
        <translation>胡牌的和给分的都亮倒时算几倍。</translation>
    </message>
    <message>
        <source>Discarding into a shown wait</source>
        <translation>打亮倒者要的牌</translation>
    </message>
    <message>
        <source>For a player who had not shown on an earlier turn.</source>
        <translation>先前已经亮倒的人不受此限。</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>可以打</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>不许打</translation>
    </message>
    <message>
        <source>Pays for both</source>
        <translation>包胡</translation>
    </message>
    <message>
        <source>Wall needed to show</source>
        <translation>亮倒所需余牌</translation>
    </message>
    <message>
        <source>With fewer tiles left than this, nobody may show.</source>
        <translation>余牌少于这个数就不能亮倒。</translation>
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
        <translation>胡最后摸的或最后打的一张牌，翻一倍。</translation>
    </message>
    <message>
        <source>Ready check</source>
        <translation>查叫</translation>
    </message>
    <message>
        <source>In a drawn hand, unready players pay ready ones.</source>
        <translation>荒庄时，没听牌的赔听牌的。</translation>
    </message>
    <message>
        <source>Side stakes</source>
        <translation>漂</translation>
    </message>
    <message>
        <source>Each stakes 0 to 3 before the deal; a payer adds their own and the winner&apos;s.</source>
        <translation>发牌前各漂 0 至 3 分；给分时加上自己和赢家的漂。</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>买马</translation>
    </message>
    <message>
        <source>Turn the next tile; each payer adds its number, 10 for a dragon.</source>
        <translation>翻开下一张牌，每家按点数加分，中发白算 10 分。</translation>
    </message>
    <message>
        <source>On a self-draw</source>
        <translation>自摸买马</translation>
    </message>
    <message>
        <source>On a shown self-draw</source>
        <translation>亮倒自摸买马</translation>
    </message>
    <message>
        <source>Counted triplets</source>
        <translation>数坎</translation>
    </message>
    <message>
        <source>Each payer adds 1 for each kong and concealed triplet of the winner.</source>
        <translation>赢家每有一个杠或暗坎，每家多给 1 分。</translation>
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
        <translation>豪华</translation>
    </message>
    <message>
        <source>Pure suit</source>
        <translation>清一色</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>明四归</translation>
    </message>
    <message>
        <source>Hidden four</source>
        <translation>暗四归</translation>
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
        <translation>杠上开花</translation>
    </message>
    <message>
        <source>Discard after a kong</source>
        <translation>杠上炮</translation>
    </message>
    <message>
        <source>Robbed kong</source>
        <translation>抢杠</translation>
    </message>
    <message>
        <source>Payer shown</source>
        <translation>给分方亮倒</translation>
    </message>
    <message>
        <source>Three kongs in a chain</source>
        <translation>三连杠满</translation>
    </message>
    <message>
        <source>Direct kong</source>
        <translation>点杠</translation>
    </message>
    <message>
        <source>Added kong</source>
        <translation>蓄杠</translation>
    </message>
    <message>
        <source>Concealed kong</source>
        <translation>暗杠</translation>
    </message>
    <message>
        <source>Kong on kong</source>
        <translation>杠上杠</translation>
    </message>
    <message>
        <source>First to show</source>
        <translation>最先亮倒</translation>
    </message>
    <message>
        <source>Kongs</source>
        <translation>杠</translation>
    </message>
    <message>
        <source>Shown in a drawn hand</source>
        <translation>荒庄赔亮</translation>
    </message>
    <message>
        <source>That tile does not complete your hand</source>
        <translation>这张牌胡不了</translation>
    </message>
    <message>
        <source>A plain hand cannot win on a discard: show, or draw it yourself</source>
        <translation>平胡不能胡别人打的牌：要么亮倒，要么自摸</translation>
    </message>
    <message>
        <source>At this table a hand wins only by self-draw</source>
        <translation>这一桌只能自摸</translation>
    </message>
    <message>
        <source>You let this tile pass, so you cannot win on it until you have discarded</source>
        <translation>刚才放过了这张牌，自己出牌之前不能再胡它</translation>
    </message>
    <message>
        <source>With the wall empty there is no pung or kong</source>
        <translation>牌已摸完，不能再碰或杠</translation>
    </message>
    <message>
        <source>A kong can be added only in the turn in which its tile is drawn</source>
        <translation>蓄杠要在摸到的当时杠，过后不能杠</translation>
    </message>
    <message>
        <source>After a pung comes a discard</source>
        <translation>碰牌之后只能出牌</translation>
    </message>
    <message>
        <source>That kong would change your shown waits</source>
        <translation>杠了会改变亮倒时听的牌，不能杠</translation>
    </message>
    <message>
        <source>A shown hand cannot change</source>
        <translation>亮倒之后不能换牌</translation>
    </message>
    <message>
        <source>A shown hand takes every win</source>
        <translation>亮倒之后有胡必胡</translation>
    </message>
    <message>
        <source>That discard leaves no wait to show</source>
        <translation>打这张不听牌，不能亮倒</translation>
    </message>
    <message>
        <source>Too few tiles are left to show</source>
        <translation>余牌太少，不能亮倒</translation>
    </message>
    <message>
        <source>At this table nobody may discard into a shown wait</source>
        <translation>这一桌不许打亮倒者要的牌</translation>
    </message>
    <message>
        <source>Patterns multiply. All triplets ×2. Single in hand (four declared sets) ×4. Seven pairs ×{seven_pairs}, and ×2 for each four alike in them. Pure suit ×4. Five star (winning on the 5 of a 4-5-6) ×{five_star}. Open four (the fourth tile of your pung) ×2. Hidden four (the fourth of a tile in your hand) ×4. Little dragons ×4. Big dragons ×8. A win on a kong&apos;s replacement, on the discard after it, or by robbing a kong is doubled.</source>
        <translation>牌型相乘。碰碰胡 ×2；手抓一（四副都已碰杠）×4；七对 ×{seven_pairs}，其中每有四张相同再 ×2；清一色 ×4；卡五星（胡四五六的五）×{five_star}；明四归（胡自己碰过的第四张）×2；暗四归（胡手里的第四张）×4；小三元 ×4；大三元 ×8。杠上开花、杠上炮、抢杠都翻一倍。</translation>
    </message>
    <message>
        <source>Draw and discard until you hold four sets and a pair, or seven pairs. A discard can be taken to pung, kong or win, never to make a run. Both opponents pay for a self-draw; the discarder alone pays for a discard.</source>
        <translation>摸一张打一张，凑成四副加一对，或者七对，就胡了。别人打的牌可以碰、杠、胡，不能吃。自摸两家给分，点炮由放炮的一家给。</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>亮倒</translation>
    </message>
    <message>
        <source>One tile from winning, you may lay your hand face up as you discard. What you win or pay is then doubled, and you discard every tile that does not win. If nobody wins, the first to show pays each opponent 1.</source>
        <translation>听牌后，可以在出牌时把牌亮开。此后输赢都翻倍，摸到不胡的牌就得打出去。如果荒庄，最先亮倒的人赔两家各 1 分。</translation>
    </message>
    <message>
        <source>Kongs are paid at once. Direct: the discarder pays 2. Added to a pung: each opponent pays 1. Concealed: each opponent pays 2. A second kong in a row pays double, and a third pays the cap.</source>
        <translation>杠牌当场算分。点杠：放杠的给 2 分；蓄杠：两家各给 1 分；暗杠：两家各给 2 分。连着的第二杠翻倍，第三杠按封顶算。</translation>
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
        <translation>正在连接牌桌……</translation>
    </message>
    <message>
        <source>That is no address. One looks like {example}</source>
        <translation>这不是地址。地址像这样：{example}</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>输入地址</translation>
    </message>
    <message>
        <source>The host sees the address at the top of the lobby.</source>
        <translation>地址写在桌主等人界面的最上面。</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>牌友{number}</translation>
    </message>
    <message>
        <source>The host has set a password.</source>
        <translation>桌主设了密码。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>局域网里的牌桌</translation>
    </message>
    <message>
        <source>The table could not be opened: {cause}</source>
        <translation>没能开桌：{cause}</translation>
    </message>
    <message>
        <source>Others can also join by address: {addresses}</source>
        <translation>别人也可以输入地址加入：{addresses}</translation>
    </message>
    <message>
        <source>The match goes on from hand {number}. A bot holds any seat that is away.</source>
        <translation>从第 {number} 局接着打；没到的人先由电脑代打。</translation>
    </message>
    <message>
        <source>The line has dropped. Reconnecting…</source>
        <translation>连接断了，正在重连……</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>取消准备</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>准备</translation>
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
        <translation>电脑</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>坐这里</translation>
    </message>
    <message>
        <source>Ready ✓</source>
        <translation>已准备 ✓</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>未准备</translation>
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
        <translation>请离</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>没有人</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>旁观</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>我只旁观</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>出牌限时</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>No password</source>
        <translation>不设密码</translation>
    </message>
    <message>
        <source>Newcomers must type it. Leave it empty for none.</source>
        <translation>新来的人要输入密码才能进来；留空就是不设。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名字不能是空的。</translation>
    </message>
    <message>
        <source>The others see this name.</source>
        <translation>同桌的人会看到这个名字。</translation>
    </message>
    <message>
        <source>Remove {name} from the table?</source>
        <translation>请{name}离开这一桌？</translation>
    </message>
    <message>
        <source>You are the host: the table will close for everyone.</source>
        <translation>你是桌主，离开后大家都会散桌。</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>等其他人准备好</translation>
    </message>
    <message>
        <source>The table will close for everyone. You can reopen the match later.</source>
        <translation>大家都会散桌，这一场以后还能重开接着打。</translation>
    </message>
    <message>
        <source>The match goes on without you.</source>
        <translation>他们会接着打。</translation>
    </message>
    <message>
        <source>A bot will play your seat.</source>
        <translation>你的座位将由电脑代打。</translation>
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
        <translation>进行中</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>旁观</translation>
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
        <translation>重连中</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>Bot plays</source>
        <translation>电脑代打</translation>
    </message>
    <message>
        <source>Only the host can do that</source>
        <translation>只有桌主可以这样做</translation>
    </message>
    <message>
        <source>That cannot be changed during a match</source>
        <translation>打牌期间不能改</translation>
    </message>
    <message>
        <source>Someone has just taken that seat</source>
        <translation>这个座位刚有人坐了</translation>
    </message>
    <message>
        <source>Not everyone is ready yet</source>
        <translation>还有人没准备好</translation>
    </message>
    <message>
        <source>Too many messages: wait a moment</source>
        <translation>说得太快了，请稍等</translation>
    </message>
    <message>
        <source>Check that both computers are on the same network, with any VPN off; that the host&apos;s firewall lets Paizhuo in; and that the address is the one that the host sees.</source>
        <translation>请确认：两台电脑连着同一个网络，VPN 已关；桌主的防火墙允许“牌桌”联网；地址和桌主看到的一致。</translation>
    </message>
    <message>
        <source>The two ends did not understand each other. Update Paizhuo on both.</source>
        <translation>两边的程序对不上，请都更新“牌桌”。</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>桌主已经散桌了。</translation>
    </message>
    <message>
        <source>No table answers.</source>
        <translation>连不上这张牌桌。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>连接断了，没能恢复。</translation>
    </message>
    <message>
        <source>The host has another version of Paizhuo. Update both.</source>
        <translation>桌主的“牌桌”版本不同，请两边都更新。</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>密码不对。</translation>
    </message>
    <message>
        <source>Too many wrong passwords. Try again in a minute.</source>
        <translation>密码错的次数太多，请一分钟后再试。</translation>
    </message>
    <message>
        <source>The table has no room for anyone more.</source>
        <translation>这一桌人满了。</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>桌主请你离开了这一桌。</translation>
    </message>
    <message>
        <source>Your seat was taken up in another window.</source>
        <translation>你的座位已在另一个窗口里接着用了。</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>我来开桌</translation>
    </message>
    <message>
        <source>Reopen my {game} table</source>
        <translation>重开上次的{game}</translation>
    </message>
    <message>
        <source>All {count} tables</source>
        <translation>全部 {count} 桌</translation>
    </message>
    <message>
        <source>None yet. A table that anyone here opens will appear by itself.</source>
        <translation>还没有。同一个网络里有人开桌，就会自动出现在这里。</translation>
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
        <translation>4 万, 8 亿</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Cap</source>
        <translation>封顶</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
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
        <translation>{preset}（有改动）</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>不封顶</translation>
    </message>
    <message>
        <source>Cap ×{cap}</source>
        <translation>{cap} 倍封顶</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>标准玩法</translation>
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
        <translation>陈姨</translation>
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
        <translation>余牌</translation>
    </message>
    <message>
        <source>New</source>
        <translation>换来</translation>
    </message>
    <message>
        <source>Won ×{count}</source>
        <translation>胡 {count} 次</translation>
    </message>
    <message>
        <source>Your hand is frozen, and wins by itself</source>
        <translation>手牌已锁定，能胡就自动胡</translation>
    </message>
    <message>
        <source>Win now, or wait and build a dearer hand?</source>
        <translation>现在就胡，还是先不胡、做大牌？</translation>
    </message>
    <message>
        <source>Win now, or discard a card to go on building</source>
        <translation>现在就胡，还是打一张、接着做大？</translation>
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
        <translation>锁定后还能再胡</translation>
    </message>
    <message>
        <source>Ready: wins on</source>
        <translation>听牌，能胡</translation>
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
        <translation>★ 是王（癞子）</translation>
    </message>
    <message>
        <source>Lacks {count} · pays {value}+</source>
        <translation>差 {count} 张 · {value} 分起</translation>
    </message>
    <message>
        <source>★</source>
        <translation>癞</translation>
    </message>
    <message>
        <source>×2</source>
        <translation>宝</translation>
    </message>
    <message>
        <source>Choose two cards to pass on, unseen</source>
        <translation>选两张牌，换给别人</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>换牌</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>直接看结果</translation>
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
        <translation>想接着做大，就打出一张牌</translation>
    </message>
    <message>
        <source>{name} collected {amount}</source>
        <translation>{name}共收 {amount}</translation>
    </message>
    <message>
        <source>Nobody is ahead</source>
        <translation>这一局不分胜负</translation>
    </message>
    <message>
        <source>Best this hand: {names}</source>
        <translation>本局最高：{names}</translation>
    </message>
    <message>
        <source>No win</source>
        <translation>没胡</translation>
    </message>
    <message>
        <source>{amount}, paid ×{count}</source>
        <translation>{amount} 分，{count} 笔</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>The cards moved anticlockwise: yours to the right</source>
        <translation>逆时针换牌：你的两张给了右边</translation>
    </message>
    <message>
        <source>The cards moved across the table</source>
        <translation>和对家换牌</translation>
    </message>
    <message>
        <source>The cards moved clockwise: yours to the left</source>
        <translation>顺时针换牌：你的两张给了左边</translation>
    </message>
    <message>
        <source>Qixing</source>
        <translation>七星牌</translation>
    </message>
    <message>
        <source>Mahjong played with cards</source>
        <translation>扑克打麻将，血流到底</translation>
    </message>
    <message>
        <source>The most that a win can be worth before its 8s are counted.</source>
        <translation>算宝牌之前最多多少倍。</translation>
    </message>
    <message>
        <source>Named hands</source>
        <translation>特殊牌型</translation>
    </message>
    <message>
        <source>How a named hand&apos;s figure meets its pattern&apos;s own.</source>
        <translation>特殊牌型的倍数怎样和基本倍数合算。</translation>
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
        <translation>宝牌</translation>
    </message>
    <message>
        <source>Each natural 8 doubles a win, beyond the cap.</source>
        <translation>每张真的 8 翻一倍，不受封顶限制。</translation>
    </message>
    <message>
        <source>For each pattern</source>
        <translation>每种牌型各翻</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>只翻一次</translation>
    </message>
    <message>
        <source>Exchange two</source>
        <translation>换两张</translation>
    </message>
    <message>
        <source>After the deal, everyone passes on two cards.</source>
        <translation>发牌后每人换出两张。</translation>
    </message>
    <message>
        <source>Joker bonus</source>
        <translation>王牌加成</translation>
    </message>
    <message>
        <source>Four jokers in a win are ×4; five or six are ×8.</source>
        <translation>胡牌时有四个王 ×4，五个或六个 ×8。</translation>
    </message>
    <message>
        <source>Repeated wins</source>
        <translation>血流</translation>
    </message>
    <message>
        <source>Play goes on after a win. Otherwise the first win ends the hand.</source>
        <translation>胡牌后继续打；关掉则有人胡就结束。</translation>
    </message>
    <message>
        <source>Eight run</source>
        <translation>八顺子</translation>
    </message>
    <message>
        <source>Four pairs in a row</source>
        <translation>连对</translation>
    </message>
    <message>
        <source>Two triples and a pair</source>
        <translation>双三条带一对</translation>
    </message>
    <message>
        <source>Triples in a row and a pair</source>
        <translation>飞机带一对</translation>
    </message>
    <message>
        <source>Two 5-10-Ks and a pair</source>
        <translation>双510K带一对</translation>
    </message>
    <message>
        <source>Five run and a triple</source>
        <translation>五顺子带三张</translation>
    </message>
    <message>
        <source>Five alike and a 5-10-K</source>
        <translation>五星炸带510K</translation>
    </message>
    <message>
        <source>Four alike and two pairs</source>
        <translation>四带二对</translation>
    </message>
    <message>
        <source>Two fours</source>
        <translation>双炮弹</translation>
    </message>
    <message>
        <source>Two fours in a row</source>
        <translation>二连炸</translation>
    </message>
    <message>
        <source>Five alike and a triple</source>
        <translation>五星炸带三张</translation>
    </message>
    <message>
        <source>Six alike and a pair</source>
        <translation>六星炸带对子</translation>
    </message>
    <message>
        <source>Eight alike</source>
        <translation>八星炸</translation>
    </message>
    <message>
        <source>Heavenly run</source>
        <translation>同花天顺</translation>
    </message>
    <message>
        <source>Nine in ten</source>
        <translation>十拿九稳</translation>
    </message>
    <message>
        <source>Dragon and phoenix</source>
        <translation>龙凤连炸</translation>
    </message>
    <message>
        <source>Flowers and youth</source>
        <translation>花儿与少年</translation>
    </message>
    <message>
        <source>Lanterns hung high</source>
        <translation>灯笼高高挂</translation>
    </message>
    <message>
        <source>Four jokers meet</source>
        <translation>四王相会</translation>
    </message>
    <message>
        <source>Golden wheel</source>
        <translation>金轮法王</translation>
    </message>
    <message>
        <source>One suit</source>
        <translation>同花色</translation>
    </message>
    <message>
        <source>One colour</source>
        <translation>同颜色</translation>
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
        <translation>这张牌胡不了</translation>
    </message>
    <message>
        <source>A joker waiting for its pair wins only on a joker</source>
        <translation>单钓王牌，只能胡王</translation>
    </message>
    <message>
        <source>The cards of a bomb cannot be discarded</source>
        <translation>炸过的牌不能再打出去</translation>
    </message>
    <message>
        <source>Choose exactly two cards</source>
        <translation>要正好选两张</translation>
    </message>
    <message>
        <source>Hold seven cards; draw and discard until they make a pattern with an eighth, drawn or discarded. Ranks run from A to K and the six jokers are wild. All three opponents pay for a self-draw; the discarder alone pays for a discard.</source>
        <translation>手里七张牌，摸一张打一张；加上摸到的或别人打的第八张能成牌型，就胡了。点数从 A 到 K，六张王是癞子。自摸三家给分，点炮一家给。</translation>
    </message>
    <message>
        <source>Win or build</source>
        <translation>胡还是做大</translation>
    </message>
    <message>
        <source>Your first win freezes your seven cards, and they then win again on every card that fits, until the stock is empty. Before that you may pass any win: a dearer hand pays more each time, but has fewer draws left.</source>
        <translation>第一次胡牌后，七张手牌就锁定了，此后每来一张合适的牌就再胡一次，直到牌摸完。在那之前可以不胡：牌做得越大，每次得分越多，但剩下能胡的次数也越少。</translation>
    </message>
    <message>
        <source>Eight run, four pairs in a row, or two triples and a pair: ×2 to ×6. Two 5-10-Ks and a pair, or four alike and two pairs: ×6. Five run and a triple: ×10. Two fours, or five alike with a triple or a 5-10-K: ×24 to ×32. Six alike and a pair: ×36 to ×60. Eight alike: ×72 to ×120. Some pairings of ranks (6-7, 9-10, J-Q, Q-K) have names and pay far more.</source>
        <translation>八顺子、连对、双三条带一对：×2 至 ×6。双510K带一对、四带二对：×6。五顺子带三张：×10。双炮弹、五星炸带三张或带510K：×24 至 ×32。六星炸带对子：×36 至 ×60。八星炸：×72 至 ×120。某些点数组合（6 和 7、9 和 10、J 和 Q、Q 和 K）是特殊牌型，倍数高得多。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>With jokers a hand can fit several kinds of pattern, and these multiply. One colour is ×4 and one suit ×8. Each natural 8 doubles, beyond the cap. A natural winning card cannot make a pair with a joker.</source>
        <translation>有王时，一手牌可能同时算几类牌型，倍数相乘。同颜色 ×4，同花色 ×8。每张真的 8 翻一倍，不受封顶限制。胡的那张普通牌不能和王凑成对子。</translation>
    </message>
    <message>
        <source>Four natural cards of a rank may be laid open, once. With a discard, the discarder pays 3; from your own hand, each opponent pays 2. They stay part of your hand and cannot be discarded.</source>
        <translation>四张同点数的普通牌可以亮出来炸，每局一次。炸别人打的牌，那一家给 3 分；自己摸齐的，三家各给 2 分。炸过的牌仍算手牌，但不能再打出去。</translation>
    </message>
</context>
<context>
    <name>records</name>
    <message>
        <source>Records</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>已保存为 {path}</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>No hand of this match has ended yet.</source>
        <translation>这一场还没有打完的局。</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>没打完</translation>
    </message>
    <message>
        <source>Hands: {count}</source>
        <translation>{count} 局</translation>
    </message>
    <message>
        <source>Home network</source>
        <translation>局域网</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入的</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>No matches yet. Each one that you play is kept here.</source>
        <translation>还没有对局。打过的每一场都会记在这里。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Finished hands count, unless they were practice or imported.</source>
        <translation>只统计打完的局；练习和导入的不算。</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>整场胜率</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>单局胜率</translation>
    </message>
    <message>
        <source>Hands with a self-draw</source>
        <translation>自摸率</translation>
    </message>
    <message>
        <source>Hands dealt in</source>
        <translation>点炮率</translation>
    </message>
    <message>
        <source>Score over time: {points}</source>
        <translation>累计得分：{points}</translation>
    </message>
    <message>
        <source>Patterns collected</source>
        <translation>做成过的牌型</translation>
    </message>
    <message>
        <source>Best hands</source>
        <translation>最好的几局</translation>
    </message>
    <message>
        <source>The saved matches were damaged, so a new file was begun. The old one is kept as {detail}</source>
        <translation>保存的对局已损坏，现已另起一个文件。原文件保留为 {detail}</translation>
    </message>
    <message>
        <source>{detail} is from a newer Paizhuo, and is left as it is. Until you update, new matches are not kept after you quit.</source>
        <translation>{detail} 来自更新版本的“牌桌”，没有动它。更新之前，新的对局退出后不会保留。</translation>
    </message>
    <message>
        <source>Matches cannot be saved just now; the disk may be full or read-only ({detail}). You can play on.</source>
        <translation>现在无法保存对局，磁盘可能已满或只读（{detail}）。可以继续打。</translation>
    </message>
    <message>
        <source>The file is too large to be a record.</source>
        <translation>文件太大，不是牌谱。</translation>
    </message>
    <message>
        <source>The file is not a Paizhuo record in UTF-8.</source>
        <translation>这不是“牌桌”的牌谱，或者不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>The file is cut off before its end.</source>
        <translation>文件不完整，后半截没有了。</translation>
    </message>
    <message>
        <source>The file is from a newer Paizhuo. Update to open it.</source>
        <translation>这个文件来自更新版本的“牌桌”，请更新后再打开。</translation>
    </message>
    <message>
        <source>The record was altered or damaged: it breaks the rules.</source>
        <translation>牌谱被改动过或已损坏，和规则对不上。</translation>
    </message>
    <message>
        <source>The file cannot be opened or written.</source>
        <translation>无法打开或写入这个文件。</translation>
    </message>
</context>
<context>
    <name>refusal</name>
    <message>
        <source>It is not your turn yet</source>
        <translation>还没轮到你</translation>
    </message>
    <message>
        <source>That cannot be done now</source>
        <translation>现在不能这样做</translation>
    </message>
    <message>
        <source>That is not in your hand</source>
        <translation>手里没有这些牌</translation>
    </message>
    <message>
        <source>That moment has passed</source>
        <translation>已经过了那一手</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>As seen by: {name}</source>
        <translation>{name}的视角</translation>
    </message>
    <message>
        <source>The record stops before this hand&apos;s end.</source>
        <translation>牌谱没有记到这一局结束。</translation>
    </message>
    <message>
        <source>Next seat</source>
        <translation>换视角</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>全部亮牌</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结算</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着打</translation>
    </message>
    <message>
        <source>Export hand</source>
        <translation>导出本局</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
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
        <translation>后退</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>前进</translation>
    </message>
</context>
<context>
    <name>result</name>
    <message>
        <source>Total {points}</source>
        <translation>累计 {points}</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <translation>这一局没有输赢。</translation>
    </message>
    <message>
        <source>Match result</source>
        <translation>总成绩</translation>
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
        <translation>再来一场</translation>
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
        <translation>本桌规则</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>怎么赢</translation>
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
        <translation>炸弹</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结算</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>The settings could not be read ({cause}), so the defaults are in use. The old file is kept as {path}</source>
        <translation>设置文件读不出来（{cause}），现已改用默认设置。原文件保留为 {path}</translation>
    </message>
    <message>
        <source>The settings cannot be saved ({cause}). They will last until you quit.</source>
        <translation>设置无法保存（{cause}），退出之前仍然有效。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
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
        <translation>语言</translation>
    </message>
    <message>
        <source>Of every animation and every bot&apos;s pause.</source>
        <translation>所有动画和电脑出牌的快慢。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>In climbing games, the cards of each rank still to come.</source>
        <translation>五十K和斗地主里，各点数还有几张没出。</translation>
    </message>
    <message>
        <source>Card counter</source>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>Pass for me when nothing in my hand beats the table.</source>
        <translation>没有牌能压过时，自动不出。</translation>
    </message>
    <message>
        <source>Auto-pass</source>
        <translation>自动不出</translation>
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
        <translation>按现在的规则不计局数。</translation>
    </message>
    <message>
        <source>Hands in a match</source>
        <translation>每场局数</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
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
        <translation>轮到你</translation>
    </message>
    <message>
        <source>D</source>
        <translation>庄</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>刚打出</translation>
    </message>
    <message>
        <source>First answer with one of the buttons</source>
        <translation>请先点一个按钮</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>照打</translation>
    </message>
    <message>
        <source>You can win now. Give that up?</source>
        <translation>现在就能胡牌，真的不胡吗？</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>剩 {count}</translation>
    </message>
    <message>
        <source>{count} unseen</source>
        <translation>剩 {count} 张</translation>
    </message>
    <message>
        <source>Waits: {count}</source>
        <translation>听 {count} 种</translation>
    </message>
    <message>
        <source>Discard {piece} · waits: {count}</source>
        <translation>打{piece}，听 {count} 种</translation>
    </message>
    <message>
        <source>{count} in all</source>
        <translation>共 {count} 张</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>取消托管</translation>
    </message>
    <message>
        <source>A bot is playing for you: take your seat back first</source>
        <translation>正在托管，请先取消托管</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>确定吗？</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>离开牌桌？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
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
        <translation>过</translation>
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
        <translation>这一局你还没出过牌</translation>
    </message>
    <message>
        <source>The match will be marked as practice, and left out of the statistics.</source>
        <translation>这一场会记为练习，不计入统计。</translation>
    </message>
    <message>
        <source>The match is kept, and you can continue it from the lobby.</source>
        <translation>这一场会保存下来，回到大厅还能接着打。</translation>
    </message>
</context>
<context>
    <name>tiles</name>
    <message>
        <source>the bird</source>
        <translation>幺鸡</translation>
    </message>
    <message>
        <source>white dragon</source>
        <translation>白板</translation>
    </message>
    <message>
        <source>green dragon</source>
        <translation>发财</translation>
    </message>
    <message>
        <source>red dragon</source>
        <translation>红中</translation>
    </message>
    <message>
        <source>{number} dots</source>
        <translation>{number}筒</translation>
    </message>
    <message>
        <source>{number} bamboo</source>
        <translation>{number}条</translation>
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
        <translation>队友</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>对方</translation>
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
        <translation>接风</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>桌面分</translation>
    </message>
    <message>
        <source>Not out</source>
        <translation>没出完</translation>
    </message>
    <message>
        <source>Our side wins</source>
        <translation>我方获胜</translation>
    </message>
    <message>
        <source>Their side wins</source>
        <translation>对方获胜</translation>
    </message>
    <message>
        <source>a tie goes to the side out first</source>
        <translation>同分时头游一方胜</translation>
    </message>
    <message>
        <source>Saved: out 1st and last</source>
        <translation>保：头游和末游</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>本局得分</translation>
    </message>
    <message>
        <source>Out 1st</source>
        <translation>头游</translation>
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
        <translation>对家结盟，抢五、十、K</translation>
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
        <translation>顺子</translation>
    </message>
    <message>
        <source>Five or more singles in a row can be played together.</source>
        <translation>五张以上相连的单牌可以一起出。</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>三张带牌</translation>
    </message>
    <message>
        <source>What each triple may carry.</source>
        <translation>每个三张可以带什么。</translation>
    </message>
    <message>
        <source>A single or a pair</source>
        <translation>带单或对</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>只带对</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不能带</translation>
    </message>
    <message>
        <source>Shortest pair run</source>
        <translation>连对最少几对</translation>
    </message>
    <message>
        <source>How many pairs in a row make a run.</source>
        <translation>几个相连的对子才算连对。</translation>
    </message>
    <message>
        <source>Suited 510Ks rank by suit</source>
        <translation>正510K比花色</translation>
    </message>
    <message>
        <source>Spades beat hearts, then clubs, then diamonds. Otherwise they tie.</source>
        <translation>黑桃、红桃、梅花、方块依次从大到小；关掉则一样大。</translation>
    </message>
    <message>
        <source>Binding pass</source>
        <translation>不出就不能再出</translation>
    </message>
    <message>
        <source>Whoever passes sits out the rest of the trick.</source>
        <translation>一轮里说过不出，这一轮就不能再出。</translation>
    </message>
    <message>
        <source>Points left in hand</source>
        <translation>手里剩的分</translation>
    </message>
    <message>
        <source>They are deducted, and may also go to the other side.</source>
        <translation>从本方扣掉，也可以再加给对方。</translation>
    </message>
    <message>
        <source>Deducted</source>
        <translation>只扣分</translation>
    </message>
    <message>
        <source>To the other side</source>
        <translation>归对方</translation>
    </message>
    <message>
        <source>When a player who is out takes a trick. Otherwise the next player leads.</source>
        <translation>出完牌的人最大时由队友先出；关掉则由下家先出。</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>目标分</translation>
    </message>
    <message>
        <source>Play until a side has reached it and leads, however many hands.</source>
        <translation>不计局数，打到一方达到此分并且领先。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不设</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Double catch: out 1st and 2nd</source>
        <translation>双抓：头游和二游</translation>
    </message>
    <message>
        <source>Single catch: out 1st and 3rd</source>
        <translation>单抓：头游和三游</translation>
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
        <translation>你和对家是一方，要抢带分的牌：5 是 5 分，10 和 K 各 10 分。轮到你时压过桌上的牌，或者不出；别人都不要，最大的人收走桌面分，再先出。</translation>
    </message>
    <message>
        <source>Ranks run from 3 up to A, 2, small joker and big joker; runs stop at the ace. Play a single, a pair, a triple, or a run of them. It is beaten by a higher play of the same shape and length, or by a bomb.</source>
        <translation>从小到大是 3 到 A、2、小王、大王，连牌最大到 A。可以出单张、对子、三张，或把它们连起来出。要用同样牌型、同样张数的更大的牌来压，或者用炸弹。</translation>
    </message>
    <message>
        <source>From low to high: a 5-10-K in mixed suits, a 5-10-K in one suit, four of a kind, five, six, seven, eight, and all four jokers.</source>
        <translation>从小到大：副510K（杂花色）、正510K（同花色）、四张、五张、六张、七张、八张、四个王。</translation>
    </message>
    <message>
        <source>The hand ends when both players of a side are out. Points still in a hand are deducted. Out 1st and 2nd takes 30 from the other side, and out 1st and 3rd takes 15.</source>
        <translation>一方两人都出完，这一局就结束。手里剩的分要扣掉。双抓（头游和二游）从对方拿 30 分，单抓（头游和三游）拿 15 分。</translation>
    </message>
</context>
</TS>
