# config/initializers/idgen.rb
require "active_record/connection_adapters/postgresql_adapter"

module Idgen
  VALID = {
    tsid: ->(id) { id.match?(/\A[0-9A-FILOa-filo][0-9A-TV-Za-tv-z]{12}\z/) },
    # With its case swapped, base58 sorts as ASCII does.
    base58: lambda { |id|
      id.match?(/\A[1-9a-km-zA-HJ-NP-Z]{22}\z/) && id.swapcase <= "xBuEXKpA6iqZQK5Kf2TnkV".swapcase
    }
  }.freeze

  # As with uuid, a bad id becomes nil, so that find raises RecordNotFound.
  class Key < ActiveModel::Type::Value
    attr_reader :type

    def initialize(type)
      super()
      @type = type
    end

    def serialize(value) = cast(value)

    private

    def cast_value(value)
      value.strip if value.is_a?(String) && VALID[type].call(value.strip)
    end
  end

  module Adapter
    def initialize_type_map(map = type_map)
      VALID.each_key { |name| map.register_type(name.to_s, Key.new(name)) }
      super
    end

    def native_database_types = super.merge(VALID.keys.to_h { |name| [name, { name: name.to_s }] })
  end
end

ActiveRecord::ConnectionAdapters::PostgreSQLAdapter.prepend(Idgen::Adapter)
Idgen::VALID.each_key do |type|
  ActiveRecord::ConnectionAdapters::PostgreSQL::ColumnMethods
    .define_method(type) { |name, **options| column(name, type, **options) }
end
