//! Starts the arcade in a browser, and passes messages between it and the page in `web/`.

mod lessons;

use std::process::ExitCode;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use pentacade_core::printable;
use pentacade_front::{Card, Command, Front, Language, Phase};
use pentacade_net::Invitation;
use pentacade_store::Store;

use crate::launch::{ArcadePlugin, engine};
use crate::platform::sockets::PageDialer;
use crate::shell::input::devices::Device;
use crate::shell::look::words::{SystemLanguage, Words};
use crate::shell::stage::mid_end::MidEnd;
use crate::shell::stage::{load_once, show_mid_end};
use crate::shell::step::Step;
use crate::shell::widgets::host::{AskHost, CopyText, Fullscreen, Host};
use crate::shell::widgets::lobby::Lobby;
use crate::shell::widgets::notice::Notice;
use crate::shell::widgets::page::Refresh;
use crate::shell::widgets::screen::Screen;

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./page.js")]
    extern "C" {
        /// The link's keys and values, in turn.
        pub(super) fn query() -> Vec<String>;
        #[wasm_bindgen(js_name = isTouchFirst)]
        pub(super) fn is_touch_first() -> bool;
        pub(super) fn languages() -> Vec<String>;
        #[wasm_bindgen(js_name = showScreen)]
        pub(super) fn show_screen(name: &str, card: &str);
        /// `code` is that of the room that the player is in, or empty.
        #[wasm_bindgen(js_name = showLobby)]
        pub(super) fn show_lobby(name: &str, code: &str);
        /// How far the review on show has got, in percent.
        #[wasm_bindgen(js_name = showReview)]
        pub(super) fn show_review(progress: Option<u8>);
        /// The tick under X-ray and the system that has just run, or else nothing.
        #[wasm_bindgen(js_name = showXray)]
        pub(super) fn show_xray(moment: &str);
        /// Fits a lesson's window of this size into the page.
        #[wasm_bindgen(js_name = showLesson)]
        pub(super) fn show_lesson(width: u32, height: u32);
        /// Opens a page of the site in another tab.
        #[wasm_bindgen(js_name = openPage)]
        pub(super) fn open_page(link: &str);
        /// The page's own address, without its query.
        pub(super) fn address() -> String;
        /// The card that was in play when the page had to reload itself.
        #[wasm_bindgen(js_name = takeLostCard)]
        pub(super) fn take_lost_card() -> Option<String>;
        pub(super) fn announce(notice: &str);
        /// Something that has happened, as a kind and its detail, or else nothing.
        #[wasm_bindgen(js_name = takeEvent)]
        pub(super) fn take_event() -> Vec<String>;
        #[wasm_bindgen(js_name = chooseFile)]
        pub(super) fn choose_file();
        #[wasm_bindgen(js_name = choosePictures)]
        pub(super) fn choose_pictures();
        #[wasm_bindgen(js_name = backUp)]
        pub(super) fn back_up();
        #[wasm_bindgen(js_name = copyText)]
        pub(super) fn copy_text(text: &str, notice: &str);
        /// Nothing, if the browser has no such thing.
        #[wasm_bindgen(js_name = isFullscreen)]
        pub(super) fn is_fullscreen() -> Option<bool>;
        #[wasm_bindgen(js_name = setFullscreen)]
        pub(super) fn set_fullscreen(is_on: bool);
    }
}

/// Reads the page's link and runs an arcade with the games that `add_games` adds to it.
pub fn run(add_games: impl FnOnce(&mut App)) -> ExitCode {
    let window = Window {
        canvas: Some("#arcade".to_owned()),
        fit_canvas_to_parent: true,
        // The page holds back only the keys that would scroll it.
        prevent_default_event_handling: false,
        ..default()
    };
    if lessons::play(&window) {
        return ExitCode::SUCCESS;
    }
    let store = Store::open().expect("a browser's store needs no home folder");
    let mut app = App::new();
    app.insert_resource(SystemLanguage(Language::first_of(page::languages())));
    app.add_plugins((engine(window), ArcadePlugin(store))).insert_resource(host());
    add_games(&mut app);
    if page::is_touch_first() {
        app.insert_resource(Device::Touch);
    }
    app.add_systems(Update, hear_the_page.in_set(Step::Input));
    app.add_systems(Last, show_lobby.run_if(state_changed::<Lobby>));
    app.add_systems(Last, (show_screen.run_if(state_changed::<Screen>), tell_the_page));
    app.add_systems(Last, (show_review, show_xray).run_if(on_message::<Refresh>));
    begin(app.world_mut());
    app.run();
    ExitCode::SUCCESS
}

pub(super) fn connect(front: &mut Front) {
    let home = Invitation::parse(&page::address()).ok().map(|page| page.address);
    front.set_network(Arc::new(PageDialer), home);
}

fn host() -> Host {
    let fullscreen =
        page::is_fullscreen().map_or(Fullscreen::Missing, |is_on| Fullscreen::Asked { is_on });
    Host { chooses_files: true, places_exports: false, backs_up: true, fullscreen, ..default() }
}

fn begin(world: &mut World) {
    load_once(world);
    let query = page::query();
    let query: Vec<_> =
        query.as_chunks().0.iter().cloned().map(|[key, value]| (key, value)).collect();
    let problem = world.resource_scope(|world, mut mid_end: Mut<MidEnd>| {
        if page::take_lost_card().is_some_and(|card| come_back(&mut mid_end, &card)) {
            return None;
        }
        mid_end.follow_link(&query).err().map(|error| error.text(world.resource::<Words>()))
    });
    world.write_message_batch(problem.map(Notice::problem));
    show_mid_end(world);
}

/// Continues a card's saved run, paused. Nothing is drawn yet, so it is wound to its end at once.
fn come_back(mid_end: &mut MidEnd, name: &str) -> bool {
    let mut cards = mid_end.catalog().entries().iter().flat_map(Card::all_of);
    let card = cards.find(|&card| name_of(card) == name);
    mid_end.wait_for_files();
    let Some(saved) = card.and_then(|card| mid_end.saved(card)).map(|run| run.id.clone()) else {
        return false;
    };
    mid_end.apply(Command::Continue(saved));
    while mid_end.is_busy() {
        mid_end.advance(default(), pentacade_store::now());
    }
    mid_end.apply(Command::Pause);
    mid_end.play().is_some_and(|play| play.phase() == Phase::Paused)
}

fn name_of(card: Card) -> String {
    format!("{}/{}", card.game, card.message())
}

fn show_screen(screen: Res<State<Screen>>, mid_end: Res<MidEnd>) {
    let card = mid_end.selection().filter(|_| mid_end.play().is_some());
    page::show_screen(&format!("{:?}", screen.get()), &card.map(name_of).unwrap_or_default());
}

fn show_review(mid_end: Res<MidEnd>) {
    page::show_review(mid_end.review().map(|review| review.findings().progress()));
}

fn show_xray(mid_end: Res<MidEnd>) {
    let moment = mid_end.xray().map(|xray| {
        let system = xray.rules().and_then(|rules| rules.systems.get(rules.just_ran?));
        format!(
            "{} {}",
            xray.run().tick().0,
            system.map(|it| it.name.in_module()).unwrap_or_default()
        )
    });
    page::show_xray(moment.unwrap_or_default().trim_end());
}

fn show_lobby(lobby: Res<State<Lobby>>, mid_end: Res<MidEnd>) {
    let code = mid_end.room().map(|room| room.code.plain());
    page::show_lobby(&format!("{:?}", lobby.get()), &code.unwrap_or_default());
}

fn tell_the_page(
    mut notices: MessageReader<Notice>,
    (mut asks, mut copies): (MessageReader<AskHost>, MessageReader<CopyText>),
    words: Res<Words>,
) {
    notices.read().for_each(|notice| page::announce(&notice.text));
    copies.read().for_each(|copy| page::copy_text(&copy.text, &copy.notice));
    for ask in asks.read() {
        match *ask {
            AskHost::ChooseFile => page::choose_file(),
            AskHost::ChoosePictures => page::choose_pictures(),
            AskHost::BackUp => page::back_up(),
            AskHost::Fullscreen(is_on) => page::set_fullscreen(is_on),
            AskHost::OpenBook(ref book) => page::open_page(&book.link(words.language())),
            AskHost::Export(_) | AskHost::Serve(_) => {}
        }
    }
}

fn hear_the_page(
    mut commands: Commands,
    window: Single<Entity, With<PrimaryWindow>>,
    (words, mut known_host): (Res<Words>, ResMut<Host>),
) {
    known_host.set_if_neq(host());
    while let Ok([kind, detail]) = <[String; 2]>::try_from(page::take_event()) {
        match kind.as_str() {
            "opened" => commands.write_message(FileDragAndDrop::DroppedFile {
                window: *window,
                path_buf: detail.into(),
            }),
            "said" => commands.write_message(Notice::news(detail)),
            // Any other kind is the name of a message.
            message => {
                let detail = printable(&detail);
                let text = words.with(message, ["cause", "name"].map(|it| (it, (&detail).into())));
                commands.write_message(Notice::problem(text))
            }
        };
    }
}
