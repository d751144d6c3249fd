class User < ActiveRecord::Base
  # A bad id finds nothing, so with_id(params[:id]).take! raises RecordNotFound.
  scope :with_id, ->(text) { where(id: Integer(text.to_s, 10, exception: false)) }
  scope :list, ->(ids) { where(id: ids).order(:id) }
  scope :page, ->(after, size) { where("id > ?", after).order(:id).limit(size) }
  scope :since, ->(time) { where("id >= tsid_min(?::timestamptz)", time).order(:id) }

  def self.add(friends) = create!(friends:)
end

class Key < ActiveRecord::Base
end
