# SPDX-License-Identifier: MIT

console-place = { $player }, розставте кораблі на полі
console-ask-ship = { $ship } ({ cells }) — введіть координати:
console-hand-off = Натисніть Enter і передайте хід іншому гравцеві
console-your-turn = { $player }, ваш хід:
console-miss = Мимо!
console-hit = Влучили!
console-sunk = Корабель потоплено!
console-won = Ви потопили останній корабель і перемогли. Вітаємо!
console-error = Помилка! { $cause } Спробуйте ще раз:

console-ask-boat = Човен { $number } (будь-якої довжини) — введіть координати:
console-salvo = У вашому залпі { cells }; введіть усе одним рядком.
console-charted = У вас фора: крапками позначено воду, де немає кораблів.
console-salvo-answer = { $cell }: { $answer }
console-ship = { $ship } ({ $length })
console-ships-left = Лишилося потопити: { $ships }.
console-own-ships = Ваші кораблі на плаву: { $ships }.
console-sunk-ship = На дно йде { $ship }.
console-hit-ship = Це { $ship }.
console-numbered-ship = { $ship } номер { $number }
console-wounds = { $ship }: влучання в { $cells }.
console-silent-ships = Про потоплення мовчать. Увесь флот: { $ships }.
console-silent-hits = У чужому флоті підбито палуб: { $hits } з { $decks }.
console-silent-own = У вашому флоті підбито палуб: { $hits } з { $decks }.
console-weapons = Ваша зброя: { $stock }.
console-enemy-weapons = Зброя суперника: { $stock }.
console-echo = Сонар чує корабель у квадраті довкола { $cell }.
console-no-echo = У квадраті довкола { $cell } сонар знаходить лише воду.
console-echo-among = За даними сонара, корабель стоїть принаймні на одній із клітинок { $cells }.
console-torpedo-water = На шляху торпеди вода: { $cells }.
console-torpedo-missed = Вона нікого не зачепила.
console-enemy-strike = { $player } застосовує зброю. { $strike }.
console-enemy-shot = { $player } стріляє в { $cell }: { $answer }.
console-lost = Ваш останній корабель потоплено. Цього разу перемагає { $player }. Гарний був бій!
console-resigned = { $loser } здається. Перемагає { $winner }.
console-winner = У цій партії перемагає { $winner }.
console-fleet = { $player }. Пострілів: { $shots }. Влучань: { $hits } ({ $accuracy }%). Уціліло кораблів: { $ships }.
console-practice-start = Гра починається!
console-practice-shoot = Стріляйте!
console-not-a-cell = Клітинка — це літера стовпця й номер рядка, наприклад Б3.
console-no-such-cell = Це поза морем: стовпці — від { $first } до { $last }, рядки — від 1 до { $size }.
console-line-too-long = Рядок задовгий.
console-not-utf8 = Цей рядок — не текст UTF-8.
console-no-room = Так не лишиться місця для інших кораблів.
console-nothing-to-undo = Ще не поставлено жодного корабля.
console-cannot-save = Увага: гра триває, але зберегти її не вдається: { $cause }
console-cannot-load = не вдається відкрити { $file }: { $cause }
console-save-exists = файл { $file } уже існує; продовжте гру з --load або виберіть іншу назву
console-by-link = дуель у чаті можна продовжити лише в повноекранній грі; запустіть `seabattle open`
console-needs-program = це партія проти програми, а файл ніколи її не запускає; додайте --vs та її команду
console-has-no-program = це не партія людини проти програми, тож --vs тут зайвий
console-program-failed = { $player } не може грати далі: { $cause }
console-program-saved = Партію збережено в { $file }. Виправте програму й продовжте гру з --load і --vs.

console-words-help = help ? поміч допомога довідка
console-words-random = random навмання випадково
console-words-undo = undo вернути скасувати назад
console-words-ships = ships fleet кораблі флот
console-words-resign = resign здаюся здаюсь здатися
console-words-quit = quit exit вихід вийти
console-words-sonar = sonar сонар
console-words-bomb = bomb бомба
console-words-torpedo = torpedo торпеда
console-words-right = right вправо управо праворуч направо
console-words-down = down вниз униз донизу
console-words-left = left вліво уліво ліворуч наліво
console-words-up = up вгору угору догори

console-words-miss = miss missed water splash мимо повз промах схибив схибила вода
console-words-hit = hit wounded поранив поранила поранили поранено поранений ранив ранила влучив влучила влучили влучання підбив підбила підбито влучно
console-words-sunk = sunk sank sink kill killed dead destroyed потопив потопила потопили потоплено потоплений потонув вбив вбила вбито вбитий убив убила убито убитий знищено
console-words-yes = yes так є
console-words-no = no ні немає нема
console-words-ship = ship корабель
console-words-filler = і й та

console-help-place = Введіть обидва кінці корабля, наприклад А1 А3, а для однопалубного — одну клітинку. «навмання» розставить решту, «вернути» прибере останній.
console-help-fire = Введіть клітинку, наприклад Б3. «навмання» — випадковий постріл.
console-help-ships = «кораблі» — список кораблів на плаву.
console-help-sonar = Для сонара вкажіть середину квадрата, наприклад «сонар { $cell }».
console-help-bomb = Для бомби вкажіть, куди її скинути, наприклад «бомба { $cell }».
console-help-torpedo = Для торпеди вкажіть клітинку біля берега й напрямок — вправо, вліво, вгору чи вниз, наприклад «торпеда { $cell } вправо».
console-help-echo = Знак питання — клітинка квадрата, у якому сонар почув корабель.
console-help-leave = «здаюся» — здатися, «вихід» — вийти. На полі: ~ вода або туман, O корабель, X влучання, M мимо, . чиста вода.

console-odds-line = рядок { $line }: { $cause }
console-odds-cannot-read = не вдається прочитати { $file }
console-odds-too-large = текст більший за 1 МБ, а таких позицій не буває
console-odds-not-utf8 = цей рядок — не текст UTF-8
console-odds-no-rules = позиція починається з правил, наприклад: rules russian
console-odds-second-rules = у позиції може бути лише один рядок rules
console-odds-unknown-preset = спершу назвіть правила: russian, junior, classic, sail, salvo, boats, console, boxed, armada або arsenal
console-odds-unknown-setting = зміна правил — це size=, fleet=, contact=, turn=, sinking=, hits= або weapons= і значення
console-odds-bad-value = { $setting } — це { $setting ->
    [contact] touch, corners або apart
    [turn] one, again, salvo або число від 2 до 9
    [sinking] ship, wreck або silent
    [hits] plain або named
    [weapons] none або запас, наприклад sonar:2,bomb:1,torpedo:1, від 0 до 9 кожного виду
   *[fleet] drawn або довжини кораблів, наприклад 4,3,2
}
console-odds-not-a-cell = клітинка — це літера й число, наприклад Б4
console-odds-other-alphabet = літера з іншої абетки, ніж у першій відповіді
console-odds-off-the-sea = клітинка поза морем
console-odds-not-a-ship = корабель задають двома кінцями в одному рядку або стовпці
console-odds-not-an-answer = після клітинки пишіть «мимо», «поранив», «потопив», «сонар так» або «сонар ні»
console-odds-which-length = тут могли потонути різні кораблі; додайте довжину, наприклад: потопив { $example }
console-odds-which-ends = тут могли потонути різні кораблі; додайте кінці корабля, наприклад: потопив { $example }
console-odds-repeated = відповідь для цієї клітинки вже була
console-odds-fleet-sunk = увесь флот уже потоплено
console-odds-not-afloat = такого корабля немає на плаву
console-odds-wreck-unexpected = за цими правилами клітинок потопленого корабля не називають
console-odds-wreck-misplaced = уламки мають бути завдовжки з корабель, містити цю клітинку й лежати на влучаннях, не зайнятих іншими уламками
console-odds-no-layout = жодна розстановка флоту не дає таких відповідей
