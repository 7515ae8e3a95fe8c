//! The rows of a leaderboard.

use bevy::prelude::*;
use pentacade_core::figures::grouped;
use pentacade_front::{Board, Command, Online, OnlineCommand};
use pentacade_net::protocol::BoardRow;

use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GOLD, INK, MUTED, PAPER, rgb};
use crate::shell::stage::people::avatar_art;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::host::CopyText;
use crate::shell::widgets::page::Ui;

const MEDALS: [Color; 3] = [GOLD, rgb(0xDCD3E8), rgb(0xEFAF7B)];
/// The widths of a desk's columns. The name has the rest.
const RANK: f32 = 72.0;
const FIGURE: f32 = 190.0;
const BUTTONS: f32 = 400.0;

/// The top of the board scrolls, over the player's own row and its neighbours.
pub(super) fn show_on_desk(panel: &mut Ui, online: Online, board: Board, accent: Color) {
    let mut headings = panel.add(line().tall(34.0));
    headings.add(row(0.0).wide(RANK).centred()).say("boards-rank", Type::LABEL);
    headings.add(row(0.0).growing()).say("boards-player", Type::LABEL);
    for heading in board.headings() {
        headings.add(at_the_end(FIGURE)).say(heading, Type::LABEL);
    }
    headings.add(Node::default().wide(BUTTONS));

    let (top, near) = board.page.map_or((&[][..], &[][..]), |page| (&page.top, &page.near));
    let (listed, above, below) = match near.iter().position(|row| row.is_own) {
        Some(own) => (&[][..], &near[..own], &near[own + 1..]),
        None => (near, &[][..], &[][..]),
    };
    show_list(panel, board, top.iter().chain(listed));
    if !above.is_empty() {
        let mut gap = panel.add(line().tall(16.0));
        let mut dots = gap.add(row(5.0).wide(RANK).centred());
        for _ in 0..3 {
            dots.add((Node::default().wide(5.0).tall(5.0).rounded(3.0), BackgroundColor(MUTED)));
        }
    }
    above.iter().for_each(|row| show_row(panel, board, row, 52.0));
    show_own(panel, online, board, accent);
    below.iter().for_each(|row| show_row(panel, board, row, 52.0));
}

/// On a phone, where all of it scrolls. The player's neighbours come before a long list's end.
pub(super) fn show(panel: &mut Ui, board: Board) {
    let (top, near) = board.page.map_or((&[][..], &[][..]), |page| (&page.top, &page.near));
    let (podium, rest) = top.split_at(top.len().min(if near.is_empty() { usize::MAX } else { 3 }));
    let follows_on = near.iter().all(|row| !row.is_own);
    show_list(panel, board, podium.iter().chain(rest.iter().filter(|_| follows_on)).chain(near));
}

pub(super) fn play_button(ui: &mut Ui, size: Node) {
    ui.button(size, GOLD, "ui-play", "ranked-play")
        .with(Focusable("play", 0))
        .asks(Command::Online(OnlineCommand::PlayRanked));
}

fn line() -> Node {
    Node { flex_shrink: 0.0, ..row(8.0) }.padded(6.0, 0.0)
}

fn at_the_end(width: f32) -> Node {
    Node { justify_content: JustifyContent::End, flex_shrink: 0.0, ..row(8.0) }.wide(width)
}

fn show_list<'a>(panel: &mut Ui, board: Board, rows: impl Iterator<Item = &'a BoardRow>) {
    if let Some(status) = board.status(panel.words) {
        let mut middle = panel.add(column(12.0).centred().growing().padded(12.0, 0.0));
        middle.picture(Art::new("ui-trophy", 56.0).recolored(INK, MUTED));
        middle
            .paragraph(status, Type::HINT.colored(MUTED))
            .with(TextLayout::justify(Justify::Center));
        return;
    }
    let mut list = panel.scrolling("board", column(0.0));
    rows.for_each(|row| show_row(&mut list, board, row, 65.0));
}

fn show_row(list: &mut Ui, board: Board, shown: &BoardRow, height: f32) {
    let form = list.form;
    let node = Node { border: UiRect::bottom(px(2)), ..line() }.tall(height).rounded(10.0);
    let node =
        form.desk_or_phone(node.clone(), Node { column_gap: px(3), ..node }.padded(2.0, 0.0));
    let fill = BackgroundColor(if shown.is_own { PAPER } else { Color::NONE });
    let mut line = list.add((node, BorderColor::all(PAPER), fill));
    show_facts(&mut line, board, shown);
    let mut buttons = line.add(form.desk_or_phone(at_the_end(BUTTONS), row(3.0)));
    let size = |width| {
        Node::default().wide(form.desk_or_phone(width, 48.0)).tall((height - 4.0).min(56.0))
    };
    let id = shown.run.0 as usize;
    buttons
        .compact_button(size(140.0), Color::WHITE, "ui-eye", "library-watch")
        .with(Focusable("watch", id))
        .asks(Command::Online(OnlineCommand::WatchRun(shown.run)));
    buttons
        .compact_button(size(132.0), Color::WHITE, "mode-marathon", "race")
        .with(Focusable("race", id))
        .asks(Command::Online(OnlineCommand::RaceRun(shown.run)));
    link_button(&mut buttons, board, shown, size(52.0), Focusable("link", id));
}

fn show_own(panel: &mut Ui, online: Online, board: Board, accent: Color) {
    let outer = Node { flex_shrink: 0.0, ..default() }.tall(78.0);
    let mut line = panel.slab(outer, 16.0, accent, line().padded(3.0, 0.0));
    let own = board.page.and_then(|page| page.own());
    match (own, online.welcome()) {
        (Some(own), _) => show_facts(&mut line, board, own),
        (None, welcome) => {
            line.add(row(0.0).wide(RANK).centred()).say("best-none-short", Type::BUTTON);
            let mut player = line.add(row(14.0).growing());
            if let Some(welcome) = welcome {
                show_player(&mut player, &welcome.name, welcome.avatar, true);
            }
        }
    }
    let mut buttons = line.add(at_the_end(BUTTONS));
    let square = || Node::default().wide(52.0).tall(56.0);
    if let Some(own) = own {
        buttons
            .button(square(), Color::WHITE, "ui-eye", "")
            .with(Focusable("own", 1))
            .labelled("library-watch")
            .asks(Command::Online(OnlineCommand::WatchRun(own.run)));
        link_button(&mut buttons, board, own, square(), Focusable("own", 0));
    }
    play_button(&mut buttons, square().wide(if own.is_some() { 220.0 } else { 280.0 }));
}

fn link_button(ui: &mut Ui, board: Board, shown: &BoardRow, size: Node, name: Focusable) {
    if let Some(link) = board.link(shown) {
        let notice = ui.words.with("daily-copied", [("line", (&link).into())]);
        let button = ui.button(size, Color::WHITE, "ui-link", "").with(name);
        button.labelled("room-copy-link").sends(CopyText::new(link, notice));
    }
}

/// A row's rank, player and figures.
fn show_facts(line: &mut Ui, board: Board, shown: &BoardRow) {
    let (form, [first, second]) = (line.form, board.figures(shown));
    let rank = Node { flex_shrink: 0.0, min_width: px(form.desk_or_phone(RANK, 40.0)), ..row(0.0) };
    let mut rank = line.add(rank.centred());
    if let Some(&medal) = MEDALS.get((shown.rank as usize).wrapping_sub(1)) {
        let art =
            Art::new("ui-pentagon", form.desk_or_phone(48.0, 38.0)).recolored(Color::WHITE, medal);
        rank.add(row(0.0).covering().centred()).picture(art);
    }
    rank.text(grouped(shown.rank), Type::BUTTON.sized(form.desk_or_phone(22.0, 17.0)));
    if form.is_phone() {
        let mut text = line.add(Node { flex_basis: px(0), ..column(0.0) }.growing());
        text.first_line(text.words.name(&shown.name), Type::HINT.sized(16.0));
        text.text(first.value, Type::STAT.sized(20.0));
        return;
    }
    let mut player =
        line.add(Node { flex_basis: px(0), overflow: Overflow::clip(), ..row(14.0) }.growing());
    show_player(&mut player, &shown.name, shown.avatar, shown.is_own);
    line.add(at_the_end(FIGURE)).text(first.value, Type::STAT.sized(28.0));
    let faint = if shown.is_own { INK } else { MUTED };
    line.add(at_the_end(FIGURE)).text(second.value, Type::HINT.colored(faint));
}

fn show_player(ui: &mut Ui, name: &str, avatar: u8, is_own: bool) {
    ui.picture(avatar_art(avatar, 44.0));
    ui.text(ui.words.name(name), Type::BUTTON);
    if is_own {
        let pill = row(0.0).tall(28.0).padded(11.0, 0.0).rounded(14.0);
        ui.add((pill, BackgroundColor(INK)))
            .say("room-you", Type::LABEL.sized(14.0).colored(CREAM));
    }
}
