# SPDX-License-Identifier: MIT

## Tournaments

tournament = Турнир
tournament-numbered = Турнир { $code }
tournament-round = Тур { $round } из { $rounds }
tournament-results = Итоги турнира
tournament-standings = Таблица
tournament-players = { $count ->
    [one] В турнире { $count } игрок.
    [few] В турнире { $count } игрока.
   *[many] В турнире { $count } игроков.
}
tournament-too-few = { tournament-players } Для начала нужно { $fewest }.
tournament-wait = Вы в турнире под именем { $name }. Тур { $round } начнётся здесь сам.
tournament-playing = { $count ->
    [one] Идёт ещё { $count } партия.
    [few] Идут ещё { $count } партии.
   *[many] Идёт ещё { $count } партий.
}
tournament-others-playing = { tournament-playing } Ваша следующая начнётся здесь сама.
tournament-your-place = Турнир окончен. Ваше место: { $place } из { $count }.
tournament-over = Турнир окончен.
tournament-place = Место
tournament-opponents = Победы соперников
tournament-margin = Разница попаданий
tournament-ties = При равенстве выше тот, у чьих соперников больше побед, затем — у кого больше разница попаданий, затем — кто раньше вошёл.
tournament-away = нет на месте
tournament-computer = Компьютер
tournament-gone = Выбыл
tournament-start = Начать тур { $round }
tournament-end-round = Закончить тур
tournament-end-question = Закончить тур сейчас? В каждой партии победит тот, у кого больше попаданий.
tournament-finish = Завершить досрочно
tournament-finish-question = Завершить турнир с нынешней таблицей?
tournament-leave = Выйти из турнира
tournament-leave-question = Выйти из турнира и потерять своё место?
tournament-full = В турнире уже { $most } игроков, больше мест нет.
tournament-nobody = Для тура слишком мало игроков.
tournament-not-organiser = Это может только организатор.
tournament-removed = Это устройство больше не участвует в турнире.
progress-organising = вы организатор
progress-entered = вы участвуете
progress-over = окончен
delete-question-tournament = Забыть «{ $name }»? С этого устройства в него будет не вернуться.
