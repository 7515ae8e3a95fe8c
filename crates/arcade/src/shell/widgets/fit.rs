//! Fits the design to the window, in the layout that suits the device in use.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::shell::input::devices::Device;
use crate::shell::look::draw::zoom::{MainCamera, Zoom};
use crate::shell::look::form::{Form, Shape};
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Form::DESK).add_systems(Update, fit_to_window.in_set(Step::Input));
}

fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut projection: Single<&mut Projection, With<MainCamera>>,
    device: Res<Device>,
    (mut form, mut zoom): (ResMut<Form>, ResMut<Zoom>),
    mut ui_scale: ResMut<UiScale>,
) {
    let shape = match *device {
        _ if window.physical_height() > window.physical_width() => Shape::Portrait,
        Device::Touch => Shape::Landscape,
        Device::Keyboard | Device::Gamepad => Shape::Desk,
    };
    let (fitted, density) = Form::of(&window, shape);
    form.set_if_neq(fitted);
    zoom.set_if_neq(Zoom(density));
    let logical = density / window.scale_factor();
    if ui_scale.0 != logical {
        ui_scale.0 = logical;
        if let Projection::Orthographic(projection) = &mut **projection {
            projection.scale = logical.recip();
        }
    }
}
