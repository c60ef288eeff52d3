# SPDX-License-Identifier: MIT

review-title = Розбір партії
review-shots-of = { $player }: { $shots ->
    [one] { $shots } постріл
    [few] { $shots } постріли
   *[many] { $shots } пострілів
}, { $hits ->
    [one] { $hits } влучання
    [few] { $hits } влучання
   *[many] { $hits } влучань
}
review-stars = { $stars ->
    [one] { $stars } зірка
    [few] { $stars } зірки
   *[many] { $stars } зірок
} з 3
review-lost = Втрати
review-luck = Удача
review-skill-about = Вправність: { $skill }%. Помилки коштували { $shots } пострілу.
review-luck-about = Удача: { $shots } пострілу.
review-costliest = Найбільші помилки
review-no-mistakes = Помітних помилок не було.
review-step = Постріл { $number }: { $cell } коштує { $shots } пострілу, бо { $reason }. Краще було { $best }.
review-step-best = Постріл { $number }: { $cell } — кращого не було.
review-step-close = Постріл { $number }: { $cell } — майже так само добре, як { $best }.
review-no-room = там не вміститься корабель
review-wound-left = поранений корабель не добито
review-ring = клітинка могла відкритися сама
review-less-useful = користі з цього мало
review-step-weapon = Постріл { $number }: { $weapon } на { $cell }. Зброю не оцінюємо.
review-echo = Є луна
review-no-echo = Тиша
review-column-shot = Постріл
review-column-chance = Шанс
review-column-best = Кращий
review-column-answer = Що там
review-estimated = Втрати, удача й деякі шанси — приблизні.
review-hinted = У цій партії брали підказки.
review-unfinished = Партія ще триває, тож розбирати її зарано.
review-cannot-load = Не вдається відкрити { $file }. { $cause }

odds-exact = Можливих розстановок: { $layouts }
odds-estimate = Можливих розстановок: близько { $layouts }. Шанси приблизні; --exact порахує їх точно.
odds-best = Найкраща ціль: { $cell } ({ $chance }%)
odds-sinking-unexpected = за цими правилами про потоплення мовчать; пишіть «поранив»
odds-name-missing = за цими правилами поранений корабель називають; додайте його номер, наприклад: корабель 3
odds-name-unexpected = за цими правилами поранений корабель не називають
odds-cleared = Увесь флот потоплено.
