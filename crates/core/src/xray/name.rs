//! The names of components, resources and systems.

use std::sync::Arc;

/// A name as the compiler gives it, such as `pentacade_sword::sim::body::Position`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TypeName(Arc<str>);

impl TypeName {
    /// The name with this whole path.
    pub fn new(path: &str) -> Self {
        Self(path.into())
    }

    /// The name of `T`.
    pub fn of<T>() -> Self {
        Self::new(std::any::type_name::<T>())
    }

    /// Its whole path.
    pub fn path(&self) -> &str {
        &self.0
    }

    /// With no modules, as code would write it: `Messages<Sound>`.
    pub fn short(&self) -> String {
        let parts = self.0.split_inclusive(['<', '>', ',', ' ', '(', '[', '&']);
        parts.filter_map(|part| part.rsplit("::").next()).collect()
    }

    /// The same without the parameters of a game's own type, which only name its view.
    pub fn bare(&self) -> String {
        let short = self.short();
        match short.split_once('<') {
            Some((name, _)) if !self.is_bevys() => name.to_owned(),
            _ => short,
        }
    }

    /// The path of the function that it is, or that holds it if it is a closure.
    pub fn function(&self) -> &str {
        self.0.split(['<', '{']).next().unwrap_or_default().trim_end_matches(':')
    }

    /// With its own module and no parameters, which tells one `draw` from another: `hud::draw`.
    pub fn in_module(&self) -> String {
        let names: Vec<_> = self.function().split("::").collect();
        names[names.len().saturating_sub(2)..].join("::")
    }

    /// Whether it is the engine's, and so says little of what a thing is.
    pub fn is_bevys(&self) -> bool {
        self.0.starts_with("bevy_")
    }
}

#[cfg(test)]
mod tests {
    use super::TypeName;

    #[test]
    fn a_name_loses_its_modules_inside_its_parameters_too() {
        let name = TypeName::new("a::b::Messages<c::d::Pair<e::Sound, (u8, f::G)>>");
        assert_eq!(name.short(), "Messages<Pair<Sound, (u8, G)>>");
        assert_eq!(TypeName::new("a::hud::draw<c::View>").in_module(), "hud::draw");
        assert_eq!(TypeName::new("a::hud::plugin::{{closure}}").in_module(), "hud::plugin");
    }
}
